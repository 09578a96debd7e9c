/** One game on the server, with the history of its clock as its players heard it. */

import type { Match } from '../play/match';
import { tally } from '../tally';

export class Sitting {
  /** `at` is null for a stop. `heard` is when the news first reached a player. */
  readonly clocks: { claim: number; at: number | null; heard: number }[] = [];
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

  noteClock(claim: number, at: number | null): void {
    const last = this.clocks.at(-1);
    if (last?.claim === claim && last.at === at) return;
    if (at === null && last?.at) tally.counts.outages++;
    this.clocks.push({ claim, at, heard: Date.now() });
  }
}
