/** What the members of one match share inside the generator: the times at which batches left. */

import { FPS } from '../engine';
import { tally } from '../tally';

/** Hundredths of a millisecond, so that the map holds small integers and no objects. */
const ticks = (): number => Math.round(performance.now() * 100);

export class Match {
  private readonly sentAt = new Map<number, number>();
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
    const key = end * 128 + seat;
    if (!this.sentAt.has(key)) this.sentAt.set(key, ticks());
  }

  received(seat: number, end: number): void {
    const sentAt = this.sentAt.get(end * 128 + seat);
    if (sentAt === undefined) throw new Error(`Seat ${seat} never sent a batch ending at ${end}.`);
    tally.delivered((ticks() - sentAt) / 100);
  }
}
