/**
 * One's own board, ahead of the server: keys act on it at once and go out in batches.
 *
 * Each key is remembered until the mirror's board has passed its frame. The prediction is always
 * the mirror's board plus those keys, so news from the server is taken in by building it again.
 */

import type { Board } from '../engine/board';
import { packKeys, type Key, type TimedKey } from '../engine/keys';
import type { Lock, Notice } from '../engine/notices';
import { KeyHolder } from './heldKeys';
import type { Match } from './match';
import type { KeysCommand } from './wire';

const BATCH_EVERY = 12;
const MOST_FRAMES = 240;
const MOST_KEYS = 256;
const MOST_KEYS_IN_A_FRAME = 32;
const FEWEST_PIECES_AHEAD = 6;
const keyAllowance = (frames: number): number => 64 + 2 * frames;

export class Prediction {
  board: Board;
  /** The frame at which the next batch starts. */
  sent: number;
  readonly holder: KeyHolder;
  private keys: TimedKey[] = [];
  private locks: Lock[] = [];

  constructor(
    private match: Match,
    private readonly seat: number,
    private readonly listener: (notice: Notice) => void,
  ) {
    this.board = this.copyMirror();
    this.sent = this.board.frame;
    this.holder = new KeyHolder(this);
  }

  /** The server deals ahead of the batches it has; a board that outruns it must wait. */
  get starved(): boolean {
    return this.match.pieces.length - this.board.drawn < FEWEST_PIECES_AHEAD;
  }

  runTo(frame: number): void {
    const { board } = this;
    // The frame of the last key is always finished: until then that key cannot be sent.
    const mayRun = () => !this.starved || this.keys.at(-1)?.frame === board.frame;
    while (board.frame < frame && !board.outcome && mayRun()) {
      board.runTo(board.frame + 1);
      this.holder.meetNewPiece();
    }
  }

  press(key: Key): void {
    const { frame, outcome } = this.board;
    const used = this.match.seats[this.seat].round_keys + this.keys.length;
    const crowded = this.keys.at(-MOST_KEYS_IN_A_FRAME)?.frame === frame;
    if (outcome || this.starved || crowded || used >= keyAllowance(frame)) return;
    this.keys.push({ frame, key });
    this.board.press(key);
    this.holder.meetNewPiece();
  }

  /** Lets go of what the mirror's board has passed. */
  forgetPlayed(): void {
    const { frame } = this.match.board(this.seat);
    this.keys = this.keys.filter((key) => key.frame >= frame);
    this.locks = this.locks.filter((lock) => lock.frame >= frame);
  }

  rebuild(match = this.match): void {
    const present = Math.max(this.board.frame, this.sent);
    this.match = match;
    this.forgetPlayed();
    this.locks = [];
    const board = this.copyMirror();
    this.sent = Math.max(this.sent, board.frame);
    board.play(packKeys(board.frame, this.keys), present);
    this.board = board;
  }

  sendAgain(): void {
    this.sent = this.match.board(this.seat).frame;
  }

  /** The next batch, if one is due or `now` asks for all there is. */
  takeBatch(now = false): KeysCommand | null {
    const { frame, outcome } = this.board;
    if (this.match.board(this.seat).outcome) return null;
    // The present frame may yet gain keys, so it waits, unless the board ended in it.
    const reached = outcome && outcome !== 'time' ? frame + 1 : frame;
    const start = this.sent;
    const unsent = this.keys.filter((key) => key.frame >= start);
    const end = Math.min(reached, start + MOST_FRAMES, unsent[MOST_KEYS]?.frame ?? Infinity);
    const locks = this.locks.filter((lock) => lock.frame >= start && lock.frame < end);
    const urgent = now || outcome || this.starved || locks.some((lock) => lock.attack);
    if (end - start < (urgent || end < reached ? 1 : BATCH_EVERY)) return null;

    this.sent = end;
    const keys = unsent.filter((key) => key.frame < end);
    return {
      type: 'keys',
      seat: this.seat,
      start,
      end,
      keys: packKeys(start, keys),
      checksums: locks.map((lock) => lock.checksum),
      seen: this.match.seats[this.seat].attacks,
    };
  }

  private copyMirror(): Board {
    const board = this.match.copyBoard(this.seat);
    board.listener = (notice) => {
      if (notice.type === 'lock') this.locks.push(notice);
      // While a board is being rebuilt, the player has already seen and heard what it does.
      if (board === this.board) this.listener(notice);
    };
    return board;
  }
}
