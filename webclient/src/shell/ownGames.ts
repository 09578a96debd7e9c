/** The visitor's unfinished games, for the home page's list and for the banner. */

import { computed, signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { get } from '../api/http';
import type { OwnListing } from '../api/types';
import { useCatchUp } from '../ui/useCatchUp';
import { route } from './router';
import { you } from './session';

const WHILE_A_CLOCK_RUNS_MS = 3000;
const OTHERWISE_MS = 10_000;

interface Known {
  owner: string;
  games: OwnListing[] | null;
  error: unknown;
}

const latest = signal<Known | null>(null);
let requests = 0;

/** Null while signed out, and until the server has answered or failed to. */
export const ownGames = computed(() =>
  latest.value?.owner === you.value?.player_id ? latest.value : null,
);

/** The game that this tab has a socket for. */
export const watchedGame = signal<string | null>(null);

export const gamesElsewhere = computed(() => {
  const here = [watchedGame.value, route.value.path[0] === 'game' && route.value.path[1]];
  return (ownGames.value?.games ?? []).filter(({ game_id }) => !here.includes(game_id));
});

export async function refreshOwnGames(): Promise<void> {
  const [owner, request] = [you.peek()?.player_id, ++requests];
  if (!owner) return;
  const outcome = await get<{ games: OwnListing[] }>('me/games').then(
    ({ games }) => ({ games, error: null }),
    (error: unknown) => ({ games: ownGames.peek()?.games ?? null, error }),
  );
  if (request === requests) latest.value = { owner, ...outcome };
}

/** A page with nothing going on elsewhere does not poll, so a full hall costs nothing. */
export function useOwnGamesKeptFresh(): void {
  const refresh = () => void refreshOwnGames();
  const elsewhere = gamesElsewhere.value;
  const hurried = elsewhere.some((game) => game.clock_runs);
  const everyMs = elsewhere.length && (hurried ? WHILE_A_CLOCK_RUNS_MS : OTHERWISE_MS);
  useEffect(refresh, [you.value?.player_id, route.value.path.slice(0, 2).join()]);
  useCatchUp(refresh, Boolean(ownGames.value?.error));
  useEffect(() => {
    const timer = everyMs && setInterval(() => document.hidden || refresh(), everyMs);
    return () => clearInterval(timer);
  }, [everyMs]);
}
