import { openGame } from '../api/games';
import { to } from './router';
import { ensureNamed } from './session';

/** Opens a game and goes to it. With `replace`, Back skips the game that this one follows. */
export async function startGame(
  kind: string,
  options: object,
  how: 'assign' | 'replace' = 'assign',
): Promise<void> {
  if (await ensureNamed()) location[how](to.game((await openGame(kind, options)).game_id));
}
