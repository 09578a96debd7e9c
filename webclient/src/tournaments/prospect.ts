/** What lies ahead of one player. */

import type { Bulletin, Match } from './api';

export type Prospect =
  | { is: 'outside' | 'removed' | 'absent' | 'withdrawn' | 'disqualified' | 'cancelled' }
  | { is: 'entered' | 'due_to_check_in' | 'checked_in' | 'out' | 'between' }
  | { is: 'placed'; place: number }
  | { is: 'matched'; match: Match }
  | { is: 'contesting'; left: number; attempt: Match | undefined };

/** The number by which the bulletin names a player. */
export function entrantOf({ entrants }: Bulletin, player: string | undefined): number | null {
  const entrant = player ? entrants.findIndex((it) => it.player === player) : -1;
  return entrant < 0 ? null : entrant;
}

const URGENCY = ['open', 'paired', 'future'];

export const nextMatchOf = ({ matches }: Bulletin, entrant: number): Match | undefined =>
  matches
    .filter(({ players, status }) => status !== 'over' && players.includes(entrant))
    .sort((a, b) => URGENCY.indexOf(a.status) - URGENCY.indexOf(b.status) || a.round - b.round)
    .at(0);

export const hasEnded = ({ status }: Bulletin): boolean =>
  status === 'finished' || status === 'cancelled';

export const isCheckInOpen = ({ status, check_in_at }: Bulletin, now: number): boolean =>
  status === 'scheduled' && check_in_at !== null && now >= check_in_at;

export const isFull = ({ entrants, terms }: Bulletin): boolean =>
  entrants.filter(({ status }) => !['left', 'removed', 'absent'].includes(status)).length >=
  terms.capacity;

/** For a game that was never played. One that has seen a pause is opened again, and nobody loses. */
export function isWalkoverWaived({ matches, paused }: Bulletin, game: string): boolean {
  const match = matches.find(({ games }) => games.includes(game));
  return match ? match.how !== 'walkover' || match.games.at(-1) !== game : paused;
}

/** For a player with no match to come. Only the better half of a heat goes on. */
function isInStage(bulletin: Bulletin, entrant: number): boolean {
  const stage = bulletin.stages.length;
  if (!stage) return true;
  const { format } = bulletin.terms.stages[stage - 1];
  if (format === 'single' || format === 'double') return false;
  if (format !== 'heats')
    return (bulletin.tables[stage - 1] ?? []).flat().some((row) => row[0] === entrant);
  const { round } = bulletin.stages[stage - 1];
  return bulletin.matches.some(({ players, places, ...match }) => {
    if (match.stage !== stage || match.round !== round || !players.includes(entrant)) return false;
    const place = places?.[players.indexOf(entrant)] ?? 1;
    return place > 0 && place <= Math.ceil(players.length / 2);
  });
}

function whilePlaying(bulletin: Bulletin, entrant: number): Prospect {
  const stage = bulletin.stages.length;
  if (!stage) return { is: 'between' };
  const { format, attempts } = bulletin.terms.stages[stage - 1];
  const match = nextMatchOf(bulletin, entrant);
  if (!match && !isInStage(bulletin, entrant)) return { is: 'out' };
  if (format !== 'contest') return match ? { is: 'matched', match } : { is: 'between' };
  const made = bulletin.matches.filter((it) => it.stage === stage && it.players[0] === entrant);
  return { is: 'contesting', left: attempts - made.length, attempt: match };
}

export function prospectOf(bulletin: Bulletin, entrant: number | null, now: number): Prospect {
  if (entrant === null) return { is: 'outside' };
  const { status } = bulletin.entrants[entrant];
  if (status === 'left') return { is: 'outside' };
  if (bulletin.status === 'cancelled') return { is: 'cancelled' };
  const place = bulletin.standings?.find(([placed]) => placed === entrant)?.[1];
  if (place) return { is: 'placed', place };
  if (bulletin.standings && (status === 'playing' || status === 'withdrawn')) return { is: 'out' };
  if (status === 'entered' && isCheckInOpen(bulletin, now)) return { is: 'due_to_check_in' };
  if (status === 'playing') return whilePlaying(bulletin, entrant);
  if (status === 'withdrawn' && !nextMatchOf(bulletin, entrant) && !isInStage(bulletin, entrant))
    return { is: 'out' };
  // A match that is open has to be played or given up, even after withdrawing.
  const match = status === 'withdrawn' && nextMatchOf(bulletin, entrant);
  return match && match.status === 'open' && match.players.length > 1
    ? { is: 'matched', match }
    : { is: status };
}
