import { openGame } from '@webclient/api/games';
import { goToGame, startRoom } from '@webclient/shell/play';
import { settingsArrived } from '@webclient/shell/roaming';
import { to, type How } from '@webclient/shell/router';
import { ensureNamed } from '@webclient/shell/session';
import type { Handling } from './engine/state';
import type { Match } from './match/match';
import type { Options } from './match/wire';
import { handling } from './settings';

/** A game of an earlier rules version takes no `das_cut`, even of 0. */
export function seating(): { handling: Handling } {
  const { das_cut, ...basic } = handling.latest();
  return { handling: das_cut ? { ...basic, das_cut } : basic };
}

export async function start(options: Options, how: How = 'assign'): Promise<void> {
  const open = () => openGame('tetris', { ...options, ...seating() });
  if (await ensureNamed()) await goToGame(settingsArrived().then(open), how);
}

export const invite = (options: Options): Promise<void> => startRoom({ game: 'tetris', options });

/** The address of the queue for another match like this one. */
export const queueAfter = (match: Match): string =>
  to.queue(match.rated ? 'tetris-ranked' : 'tetris-quick');
