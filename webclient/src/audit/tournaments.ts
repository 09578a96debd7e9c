/** Holds what a tournament says of its games against their own logs. Its rules are not here. */

import { readRecord, type Step } from '../api/exportFile';
import { Discrepancy, insist } from './check';
import { hashOf } from './hashes';
import { attempt, type FiledGame, type Report } from './report';

type Filed = Map<string, FiledGame>;

interface Credit {
  outcome: { game: string };
}

interface Lapse {
  game: string;
  due: number | null;
}

export const isTournament = (id: string): boolean => id.startsWith('tournament-');

function outcomeOf({ id, records }: FiledGame) {
  const [, opener, opening] = readRecord(records[0]).steps[0];
  const last = records[records.length - 1];
  const { time, summary } = readRecord(last);
  return { game: id, summary, opener, opening, time, head: hashOf(last) };
}

function checkCredit({ outcome }: Credit, filed: Filed): void {
  const game = filed.get(outcome.game);
  if (!game) throw new Discrepancy('unplayed', outcome.game);
  const credited: Record<string, unknown> = outcome;
  for (const [key, own] of Object.entries(outcomeOf(game))) {
    insist('credit', { game: game.id, [key]: own }, { game: game.id, [key]: credited[key] });
  }
}

function checkLapse({ game: id, due }: Lapse, filed: Filed): void {
  const game = filed.get(id);
  if (due === null || !game) return;
  if (outcomeOf(game).time <= due) throw new Discrepancy('lapse', undefined, id);
}

function checkStep([, , command, events]: Step, filed: Filed): void {
  if (command.type === 'credit') checkCredit(command as unknown as Credit, filed);
  for (const event of events) {
    if (event.type === 'game_lapsed') checkLapse(event as unknown as Lapse, filed);
  }
}

/** Yields after each record. */
export function* checkTournaments(logs: FiledGame[], report: Report): Generator<number> {
  const filed: Filed = new Map(logs.map((log) => [log.id, log]));
  for (const { id, records } of logs.filter(({ id }) => isTournament(id))) {
    for (const [record, stored] of records.entries()) {
      attempt(report, { game: id, record }, () => {
        for (const step of readRecord(stored).steps) checkStep(step, filed);
      });
      yield 0;
    }
  }
}
