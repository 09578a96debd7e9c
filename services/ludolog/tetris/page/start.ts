import { startGame, startRoom } from '@webclient/shell/play';
import { to } from '@webclient/shell/router';
import type { Handling } from './engine/state';
import type { Match } from './match/match';
import type { Options } from './match/wire';
import { handling } from './settings';

/** A game of an earlier rules version takes no `das_cut`, even of 0. */
export function seating(): { handling: Handling } {
  const { das_cut, ...basic } = handling.latest();
  return { handling: das_cut ? { ...basic, das_cut } : basic };
}

export function start(options: Options, how?: 'replace'): Promise<void> {
  return startGame('tetris', { ...options, ...seating() }, how);
}

export const invite = (options: Options): Promise<void> => startRoom({ game: 'tetris', options });

/** The address of the queue for another match like this one. */
export const queueAfter = (match: Match): string =>
  to.queue(match.rated ? 'tetris-ranked' : 'tetris-quick');
