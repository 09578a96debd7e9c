import { openGame } from '../api/games';
import { to } from './router';
import { ensureNamed } from './session';

/** Opens a game and goes to it. With `replace`, Back skips the game that this one follows. */
export async function startGame(
  kind: string,
  options: object,
  how: 'assign' | 'replace' = 'assign',
): Promise<void> {
  if (!(await ensureNamed())) return;
  const asked = location.hash;
  const { game_id } = await openGame(kind, options);
  // Someone who has meanwhile gone to another page is not pulled away from it.
  if (location.hash === asked) location[how](to.game(game_id));
}
