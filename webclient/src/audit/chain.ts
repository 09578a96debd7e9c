/** Checks one game: its records against each other, against its leaves, and by its rules. */

import { readRecord, type LogRecord } from '../api/exportFile';
import { Discrepancy, insist, type Check } from './check';
import { hashOf, hex } from './hashes';
import { attempt, type FiledGame, type Report } from './report';
import { mixedSeed } from './mixing';
import { isTournament } from './tournaments';

export interface SealedGame extends FiledGame {
  opened: string;
  /** Of a log that never ends: how far it had got before. */
  earlier: string[];
  ended: string;
}

const isLast = ({ summary }: LogRecord): boolean =>
  summary?.status === 'finished' || summary?.status === 'abandoned';

/** Yields the size of each record that it has checked, and stops at the first fault. */
export function* checkGame(
  game: SealedGame,
  check: Check | null,
  report: Report,
): Generator<number> {
  const { id, records } = game;
  const earlier = new Set(game.earlier);
  let before = { hash: '', time: 0, version: 0 };
  let follow: ((event: never) => void) | null = null;

  function open({ time, opening }: LogRecord): void {
    if (!opening) throw new Discrepancy('form');
    insist('commitment', hex(opening.commitment), hashOf(opening.seed));
    insist('leaf', game.opened, `opened ${id} ${time} ${hex(opening.commitment)}`);
    if (check?.rules.includes(opening.rules))
      follow = check.follow(mixedSeed(opening.seed, records), opening.rules);
    else if (!isTournament(id)) report.unchecked.push(id);
  }

  function take(stored: Uint8Array, number: number): void {
    const record = readRecord(stored);
    const { time, version, steps } = record;
    insist('order', [id, number], [record.game, record.number]);
    insist('chain', before.hash, hex(record.previous));
    insist('version', before.version + steps.length, version);
    if (!(time >= before.time)) throw new Discrepancy('time');
    if (number === 0) open(record);
    before = { hash: hashOf(stored), time, version };

    for (const [, , , events] of steps) for (const event of events) follow?.(event as never);

    const last = number === records.length - 1;
    const ongoing = record.summary?.status === 'ongoing';
    const leaf = `${ongoing ? 'reached' : 'ended'} ${id} ${time} ${number + 1} ${before.hash}`;
    earlier.delete(leaf);
    if (last) for (const sealed of [game.ended, ...earlier]) insist('leaf', sealed, leaf);
    if (!ongoing && last !== isLast(record)) throw new Discrepancy('ending');
  }

  for (const [number, stored] of records.entries()) {
    if (!attempt(report, { game: id, record: number }, () => take(stored, number))) return;
    yield stored.length;
  }
}
