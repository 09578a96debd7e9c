/** The load generator. It takes a plan as its argument, then answers orders, one JSON line each. */

import { createInterface } from 'node:readline';
import { Crowd } from './crowd';
import { LudologRoom } from './ludolog/room';
import type { Sitting } from './ludolog/sitting';
import { tally } from './tally';

const crowd = new Crowd(JSON.parse(process.argv[2]));
let marked: Sitting[] = [];

const ORDERS: Record<string, (...details: number[]) => unknown> = {
  gather: (count) => crowd.gather(count),
  start: (first, count, seconds) => crowd.start(first, count, seconds),
  reset: () => [tally.reset(), crowd.reset()],
  report: () => ({ ...tally.report(), ...crowd.report() }),
  mark: () => {
    marked = crowd.rooms.flatMap((room) => (room instanceof LudologRoom && room.sitting) || []);
    marked = marked.filter(({ at }) => at !== null);
    for (const sitting of marked) {
      const { match, at } = sitting;
      sitting.stopped = false;
      match.longestGap = 0;
      // A room that is counting down owes its first batch when the countdown ends.
      match.delivered ||= performance.now() + Number(at) - Date.now();
    }
  },
  clocks: () =>
    marked.map(({ at, changed, stopped, ended, match }) => ({
      at,
      changed,
      stopped,
      ended,
      gap: match.longestGap,
      delivered: Date.now() - performance.now() + match.delivered,
    })),
};

// It ends with its input, so that it cannot outlive the benchmark.
createInterface({ input: process.stdin })
  .on('close', () => process.exit())
  .on('line', async (line) => {
    const [order, ...details] = JSON.parse(line);
    console.log(JSON.stringify((await ORDERS[order](...details)) ?? null));
  });
