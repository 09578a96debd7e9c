/** A board with no goal, no clock and no server, on which any piece can be taken back. */

import { FPS, type Board } from '../engine/board';
import { ClassicBoard } from '../engine/classic';
import { NO_HANDICAP } from '../engine/custom';
import type { Key } from '../engine/keys';
import { ModernBoard } from '../engine/modern';
import type { BoardState, Handling } from '../engine/state';
import { bag } from './dealing';
import { KeyHolder, type HeldKeys } from './heldKeys';
import { Match } from './match';
import type { Scene, SeatListener } from './scene';

const MOST_UNDONE = 1000;
const DEALT_AHEAD = 14;
/** A tab that comes back into sight carries on from where it was. */
const LONGEST_STEP_MS = 100;

export class Practice implements Scene {
  readonly practice = true;
  readonly match = new Match();
  readonly rounds = [];
  readonly followed = [];
  readonly choice = undefined;
  readonly board: Board;
  listener: SeatListener | null = null;
  paused = false;
  /** The board as each piece appeared. */
  private readonly history: BoardState[];
  private readonly first: BoardState;
  private readonly seed = crypto.getRandomValues(new Uint8Array(32));
  private holder: KeyHolder;
  private held: HeldKeys = { left: false, right: false, softDrop: false };
  private owed = 0;

  /** `from` is a board of a replay, whose stack, pieces, rules and garbage it takes over. */
  constructor(
    handling: Handling,
    private readonly from?: Board,
  ) {
    const pieces = [...(from?.pieces ?? [])];
    const modern = from instanceof ModernBoard ? from : undefined;
    const classic = from instanceof ClassicBoard;
    this.board = classic
      ? new ClassicBoard(pieces, handling, Infinity)
      : new ModernBoard(pieces, handling, Infinity, null, 'steady', modern?.rules, NO_HANDICAP);
    this.match.mode = classic ? 'classic' : 'marathon';
    const seat = { player: null, bot: false, strength: null, ready: true, handling };
    this.match.evolve({ type: 'seat_taken', ...seat });
    this.deal();
    if (from) this.board.load(from.dump()).releaseKeys();
    else this.board.spawnNext();
    this.board.listener = (notice) => this.listener?.(0, notice);
    this.history = [(this.first = this.board.dump())];
    this.holder = new KeyHolder(this);
  }

  get canUndo(): boolean {
    return this.history.length > 1 || this.board.outcome !== null;
  }

  undo(): void {
    if (this.history.length > 1 && !this.board.outcome) this.history.pop();
    this.goBackTo(this.history[this.history.length - 1]);
  }

  restart(): void {
    this.goBackTo(this.first);
    // A position from a replay keeps its pieces.
    if (!this.from) {
      crypto.getRandomValues(this.seed);
      this.board.pieces.length = this.board.drawn = 0;
      this.deal();
      this.board.spawnNext();
    }
    this.history.splice(0, Infinity, this.board.dump());
  }

  tick(elapsedMs: number): void {
    if (this.paused) return;
    this.holder.hold(this.held, this.owed);
    this.owed += (Math.min(elapsedMs, LONGEST_STEP_MS) * FPS) / 1000;
    for (; this.owed >= 1; this.owed--) {
      this.board.runTo(this.board.frame + 1);
      this.noteNewPiece();
    }
  }

  press(key: Key): void {
    if (this.paused) return;
    this.board.press(key);
    this.noteNewPiece();
  }

  hold(held: HeldKeys): void {
    this.holder.hold((this.held = held), this.owed);
  }

  togglePause(): void {
    this.paused = !this.paused;
  }

  follow(): void {}
  boardOf = (): Board => this.board;
  thumbnailOf = () => null;
  isOut = (): boolean => this.board.outcome !== null;
  placeOf = () => null;

  private goBackTo(state: BoardState): void {
    this.board.load(state).releaseKeys();
    this.deal();
    this.holder = new KeyHolder(this);
    this.paused = false;
  }

  private noteNewPiece(): void {
    const { board, history } = this;
    this.deal();
    if (board.outcome || board.placed === history[history.length - 1].placed) return;
    if (history.push(board.dump()) > MOST_UNDONE) history.shift();
    this.holder.meetNewPiece();
  }

  private deal(): void {
    const { pieces, drawn } = this.board;
    while (pieces.length < drawn + DEALT_AHEAD)
      pieces.push(...bag(this.seed, pieces.length, this.board instanceof ClassicBoard));
  }
}
