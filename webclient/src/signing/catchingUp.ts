/** Checks the games that ended while no page showed them. */

import { fetchGame } from '../api/games';
import { reasonOf } from '../api/http';
import { isTournament } from '../audit/tournaments';
import { alarms } from './alarms';
import { keptGames, prune } from './journal';

const MOST_AT_A_TIME = 10;
/** Some logs never end, and are not among the player's unfinished games either. */
const AGAIN_AFTER_MS = 60_000;

const triedAt = new Map<string, number>();

const hasEnded = (gameId: string): Promise<boolean> =>
  fetchGame(gameId).then(
    ({ seed }) => seed !== null,
    (error: unknown) => reasonOf(error) === 'private_over',
  );

/** A tournament's log comes with all its games, so it is left to `ludolog verify --evidence`. */
export async function checkEndedGames(player: string, unfinished: string[], signal: AbortSignal) {
  const kept = await keptGames(player);
  const isDue = (game: string) =>
    performance.now() - (triedAt.get(game) ?? -Infinity) > AGAIN_AFTER_MS;
  const waiting = kept
    .flatMap(({ game, isChecked }) => (isChecked ? [] : game))
    .filter((game) => !unfinished.includes(game) && !isTournament(game) && isDue(game));
  for (const game of waiting.slice(0, MOST_AT_A_TIME)) {
    if (await hasEnded(game)) {
      const { checkGame } = await import('./verdict');
      await checkGame(player, game, signal).catch(() => null);
    }
    if (signal.aborted) return;
    triedAt.set(game, performance.now());
  }
  await prune(await keptGames(player), alarms.latest().raised);
}
