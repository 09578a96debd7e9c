/** Turns each placement into key presses, spread over the time that a piece takes. */

import { FPS, Key, type Board } from '../engine';
import { choose } from './placement';

const FRAMES_PER_PIECE = FPS / 2.5;
const TURN_KEYS = [[], [Key.Clockwise], [Key.Clockwise, Key.Clockwise], [Key.Anticlockwise]];
/** Shorter than the auto-shift delay, so that a tap moves one column. */
const LONGEST_GAP = 5;

export class Pilot {
  /** From this frame on it drops each piece where it spawns, and so tops out. */
  resignsAt = Infinity;
  /** The frame of the planned drop if that will clear rows, and may therefore attack. */
  clearsAt = Infinity;
  /** Keys packed as in a batch that starts at frame 0. */
  private plan: number[] = [];
  private done = 0;
  private plannedPiece = -1;

  forget(): void {
    this.plannedPiece = -1;
    this.clearsAt = Infinity;
  }

  /** Plays up to `end` or the board's own end, and adds the keys to a batch. */
  play(board: Board, end: number, batch: { start: number; keys: number[] }): void {
    while (!board.outcome) {
      if (this.plannedPiece !== board.placed) this.makePlan(board);
      const packed = this.plan[this.done];
      board.runTo(Math.min(packed >> 4, end));
      if (board.frame >= end) return;
      if (board.outcome || this.plannedPiece !== board.placed) continue;
      this.done++;
      batch.keys.push(packed - (batch.start << 4));
      board.press(packed & 15);
    }
  }

  private makePlan(board: Board): void {
    const { turn, x, clears } =
      board.frame < this.resignsAt ? choose(board) : { turn: 0, x: board.x, clears: false };
    const keys = [...TURN_KEYS[(turn - board.turn + 4) % 4]];
    for (let taps = Math.abs(x - board.x); taps; taps--) {
      if (x < board.x) keys.push(Key.Left, Key.LeftUp);
      else keys.push(Key.Right, Key.RightUp);
    }
    const span = Math.round(FRAMES_PER_PIECE * (0.8 + 0.4 * Math.random()));
    const gap = Math.min(span / (keys.length + 1), LONGEST_GAP);
    this.plan = keys.map(
      (key, index) => ((board.frame + Math.floor(gap * (index + 1))) << 4) | key,
    );
    this.plan.push(((board.frame + span) << 4) | Key.HardDrop);
    this.clearsAt = clears ? board.frame + span : Infinity;
    this.plannedPiece = board.placed;
    this.done = 0;
  }
}
