import { askRematch, openGame } from '../api/games';
import { to } from './router';
import { ensureNamed } from './session';

/** With `replace`, Back skips the game that this one follows. */
type How = 'assign' | 'replace';

export async function goToGame(opening: Promise<{ game_id: string }>, how: How): Promise<void> {
  const asked = location.hash;
  const { game_id } = await opening;
  // Someone who has meanwhile gone to another page is not pulled away from it.
  if (location.hash === asked) location[how](to.game(game_id));
}

export async function startGame(kind: string, options: object, how: How = 'assign'): Promise<void> {
  if (await ensureNamed()) await goToGame(openGame(kind, options), how);
}

export const startRematch = (gameId: string, seating: object = {}): Promise<void> =>
  goToGame(askRematch(gameId, seating), 'replace');
