/** What the members of one match share inside the generator: the times at which batches left. */

import { FPS } from '../engine';
import { tally } from '../tally';

/** Half a minute of frames: far longer than a server lets a batch wait. */
const REMEMBERED = 2048;

export class Match {
  /** When a batch last reached another member, by `performance.now`. */
  delivered = 0;
  /** The longest time between two such batches, since it was last set to 0. */
  longestGap = 0;
  /** For each seat, by the frame at which a batch ends. */
  private readonly sentAt: Float64Array[] = [];
  private readonly lastFrame: number;

  /**
   * Rooms that all opened a moment ago would end no match in a short window, and spare the server
   * that work. So a room's first match is cut short, at a random time within `cutWithin` seconds.
   */
  constructor(cutWithin: number | null) {
    this.lastFrame = cutWithin ? Math.random() * cutWithin * FPS : Infinity;
  }

  /** The frame at which that seat gives up. */
  resignation(seat: number): number {
    if (seat === 0) return Infinity;
    return seat === 1 ? this.lastFrame : this.lastFrame * (1 - Math.random());
  }

  sent(seat: number, end: number): void {
    (this.sentAt[seat] ??= new Float64Array(REMEMBERED))[end % REMEMBERED] = performance.now();
  }

  received(seat: number, end: number): void {
    const now = performance.now();
    this.longestGap = Math.max(this.longestGap, now - (this.delivered || now));
    this.delivered = now;
    tally.delivered(this.delivered - this.sentAt[seat][end % REMEMBERED]);
  }
}
