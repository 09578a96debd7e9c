/** One game on the server, and how its clock stands for its players. */

import type { Match } from '../play/match';
import { tally } from '../tally';

export class Sitting {
  /** When the clock starts or started to run; null while it does not. */
  at: number | null = null;
  /** When a player last got a snapshot or news of the clock. */
  changed = 0;
  /** Whether the clock has been stopped or set anew. */
  stopped = false;
  ended = false;
  end!: () => void;
  readonly over = new Promise<void>((resolve) => {
    this.end = () => {
      this.ended = true;
      resolve();
    };
  });

  constructor(
    readonly game: string,
    readonly match: Match,
  ) {}

  noteClock(at: number | null): void {
    this.changed = Date.now();
    if (at === null && this.at !== null) tally.counts.outages++;
    this.stopped ||= at !== this.at;
    this.at = at;
  }
}
