import { openGame } from '../../api/games';
import { to } from '../../shell/router';
import { ensureNamed } from '../../shell/session';
import type { Options } from './match/wire';
import { handling } from './settings';

/** Opens a game and goes to it. With `replace`, Back skips the game that this one follows. */
export async function start(options: Options, how: 'assign' | 'replace' = 'assign'): Promise<void> {
  if (!(await ensureNamed())) return;
  location[how](to.game(await openGame('tetris', { ...options, handling: handling.value })));
}
