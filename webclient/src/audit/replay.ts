/** Has a game's own check follow its log, and holds the summaries against what that gives. */

import { readRecord, type Step, type Summary } from '../api/exportFile';
import type { Opening } from './chain';
import { insist, type Check } from './check';
import type { Credits } from './credits';
import { attempt, type FiledGame, type Place, type Report } from './report';

/** Yields the size of each record that it has checked, and stops at the first fault. */
export function* replay(
  { id, records, summary: last }: FiledGame,
  { seed, rules }: Opening,
  check: Check,
  credits: Credits,
  report: Report,
): Generator<number> {
  const follow = check.follow(seed, rules);
  const place: Place & { step: number } = { game: id, step: 0 };
  let summary: Summary | null = null;

  function play(step: Step): void {
    const [, actor, command, events] = step;
    place.step++;
    if (command.type === 'abandon') {
      insist('command', [null, [{ type: 'game_abandoned' }]], [actor, events]);
      report.leftOut.idle++;
    }
    follow.begin?.(step);
    for (const event of events as never[]) {
      follow(event);
      const credit = check.creditIn?.(event);
      if (credit) credits.claims.push({ ...credit, place: { ...place } });
    }
    follow.end?.();
  }

  for (const [number, stored] of records.entries()) {
    place.record = number;
    const holds = attempt(report, place, () => {
      const record = readRecord(stored);
      record.steps.forEach(play);
      summary = record.summary ?? summary;
      if (follow.summary) insist('summary', follow.summary(), summary);
    });
    if (!holds) return;
    yield stored.length;
  }
  const result = last && check.resultOf?.(last);
  if (result) credits.results.set(id, result);
}
