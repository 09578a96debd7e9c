import type { Bulletin, Entrant, Match, Stage } from '../../src/tournaments/api';

export function match(id: string, facts: Partial<Match> = {}): Match {
  const [stage, bracket, round, slot] = id.split('-');
  const place = { stage: Number(stage), bracket, round: Number(round), slot: Number(slot) };
  return { id, ...place, players: [null, null], status: 'future', ...facts } as Match;
}

/** One of a single stage that has begun, with four entrants. */
export function playing(stage: Partial<Stage>, facts: Partial<Bulletin> = {}): Bulletin {
  const entrants = ['a', 'b', 'c', 'd'].map((player) => ({ player, status: 'playing' }) as Entrant);
  return {
    revision: 10,
    since: 0,
    status: 'playing',
    terms: { stages: [stage] },
    stages: [{ round: 1 }],
    check_in_at: null,
    standings: null,
    tables: [[]],
    matches: [],
    entrants,
    ...facts,
  } as Bulletin;
}
