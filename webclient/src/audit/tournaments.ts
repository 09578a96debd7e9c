/** Holds what a tournament says of its games against their own logs. Its rules are not here. */

import { readRecord, type Step } from '../api/exportFile';
import { Discrepancy, insist, type Conventions } from './check';
import { hashOf } from './hashes';
import { attempt, type FiledGame, type Place, type Report } from './report';
import type { Sealing } from './sealing';

type Filed = Map<string, FiledGame>;

type Told =
  | { type: 'open'; tournament: string }
  | { type: 'credit'; outcome: { game: string } }
  | { type: 'games_called'; games: [match: string, game: string][] }
  | { type: 'game_lapsed'; game: string; due: number | null };

export const isTournament = (id: string): boolean => id.startsWith('tournament-');

export const TOURNAMENTS: Conventions = {
  closesSeed: ({ type }) => type === 'started',
  keyEvents: () => null,
};

/** Of a game that the server must have opened. */
function outcomeOf({ id, records }: FiledGame) {
  const [first, last] = [readRecord(records[0]), records[records.length - 1]];
  if (first.command_id) throw new Discrepancy('uncalled', undefined, id);
  const [, opener, opening] = first.steps[0];
  const { time, summary } = readRecord(last);
  const signed = first.notes?.some(([word]) => word === 'required') || undefined;
  return { game: id, summary, opener, opening, time, head: hashOf(last), signed };
}

function checkStep([, , command, events]: Step, filed: Filed, called: Set<string>): void {
  for (const told of [command, ...events] as Told[]) {
    if (told.type === 'games_called') for (const [, game] of told.games) called.add(game);
    if (told.type === 'credit') {
      const game = filed.get(told.outcome.game);
      if (!game) throw new Discrepancy('unplayed', told.outcome.game);
      insist('credit', outcomeOf(game), told.outcome);
    } else if (told.type === 'game_lapsed' && told.due !== null) {
      const game = filed.get(told.game);
      if (game && outcomeOf(game).time <= told.due) {
        throw new Discrepancy('lapse', undefined, game.id);
      }
    }
  }
}

/** Yields after each record, and returns the games that it called. */
function* checkTournament(
  { id, records }: FiledGame,
  filed: Filed,
  report: Report,
): Generator<number, Set<string>> {
  const called = new Set<string>();
  const place: Place & { step: number } = { game: id, step: 0 };
  for (const [record, stored] of records.entries()) {
    for (const step of readRecord(stored).steps) {
      Object.assign(place, { record, step: place.step + 1 });
      attempt(report, place, () => {
        if (!record) insist('renamed', id, (step[2] as Told & { type: 'open' }).tournament);
        checkStep(step, filed, called);
      });
    }
    yield 0;
  }
  return called;
}

function fixtureOf({ records }: FiledGame): string | undefined {
  const [, , opening] = readRecord(records[0]).steps[0];
  return (opening as { fixture?: { tournament?: string } }).fixture?.tournament;
}

/** It reads only logs whose chains hold, since the others have been named already. */
export function* checkTournaments(sealing: Sealing, report: Report): Generator<number> {
  const sound = [...sealing.games.values()].filter(({ summary }) => summary);
  const calls = new Map<string | undefined, Set<string>>();
  for (const log of sound.filter(({ id }) => isTournament(id))) {
    calls.set(log.id, yield* checkTournament(log, sealing.games, report));
  }
  // A backup may hold a game that its copy of the tournament had not yet called.
  const restoredAt = Math.max(0, ...sealing.restoredAt);
  for (const game of calls.size ? sound : []) {
    const tournament = fixtureOf(game);
    const endedAt = Number(game.sealed.leaf.split(' ')[2]);
    if (calls.get(tournament)?.has(game.id) === false && endedAt > restoredAt) {
      report.findings.push({ game: tournament, what: 'stray', found: game.id });
    }
    yield 0;
  }
}
