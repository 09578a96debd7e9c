/** What any game's page knows of the tournament that it is played in, and the way back to that. */

import { useEffect } from 'preact/hooks';
import * as v from 'valibot';
import { personal } from '../shell/personal';
import { route, to } from '../shell/router';
import type { Room } from './room';
import { roomText } from './text';

const MOST_KEPT = 100;
const TOURNAMENT_ID = /^tournament-[a-z2-7]{16}$/;

/** A solo game's view names no tournament, and nor does the address that “Your games” gives it. */
const kept = personal('attempts', 1, {
  tournaments: v.fallback(v.array(v.tuple([v.string(), v.string()])), []),
});

export function noteAttempt(gameId: string, tournament: string): void {
  const known = new Map(kept.latest().tournaments);
  if (known.get(gameId) === tournament) return;
  kept.change({ tournaments: [...known.set(gameId, tournament)].slice(-MOST_KEPT) });
}

/** The tournament of the game whose page this is. A match names its own. */
export function useTournament(room?: Pick<Room, 'fixture'>): string | undefined {
  const { path, query } = route.value;
  const gameId = path[0] === 'game' ? path[1] : undefined;
  const named = gameId && query.get('tournament')?.match(TOURNAMENT_ID)?.[0];
  const fixed = room?.fixture?.tournament;
  useEffect(() => {
    if (named && !fixed) noteAttempt(gameId, named);
  }, [gameId, named]);
  return fixed ?? named ?? new Map(kept.value.tournaments).get(gameId ?? '');
}

export function BackToTournament({ id, look = 'primary large' }: { id: string; look?: string }) {
  return (
    <a class={`button ${look}`} href={to.tournament(id)}>
      {roomText().backToTournament}
    </a>
  );
}
