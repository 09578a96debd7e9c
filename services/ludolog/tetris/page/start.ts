import { startGame, startRematch } from '@webclient/shell/play';
import { to } from '@webclient/shell/router';
import type { Match } from './match/match';
import type { Options } from './match/wire';
import { handling } from './settings';

export const seating = () => ({ handling: handling.value });

export function start(options: Options, how?: 'replace'): Promise<void> {
  return startGame('tetris', { ...options, ...seating() }, how);
}

export const rematch = (gameId: string): Promise<void> => startRematch(gameId, seating());

/** The address of the queue for another match like this one. */
export const queueAfter = (match: Match): string =>
  to.queue(match.rated ? 'tetris-ranked' : 'tetris-quick');
