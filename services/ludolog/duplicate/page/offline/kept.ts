/** A downloaded game as it is stored. A change of its form needs a new version, and a migration. */

import { FIRST_LOCKER } from '@webclient/shell/lockers';
import type { Move, NumberedGame, Seconds } from '../wire';

export interface Progress {
  seconds: Seconds;
  target: boolean;
  /** One for each closed move. */
  answers: (Move | null)[];
  /** The move that is open, if one is. */
  open: { since: number; prepared: Move | null; tried: Move | null } | null;
  /** What every try at handing it in names its requests by, so that they take effect once. */
  handInId?: string;
  /** The game on the server that version 1 was handing it in to. */
  handedTo?: string;
}

export interface KeptGame extends NumberedGame {
  version: 2;
  locker: string;
  progress: Progress | null;
}

export type StoredGame = KeptGame | (Omit<KeptGame, 'version' | 'locker'> & { version: 1 });

export const upgraded = (game: StoredGame): KeptGame =>
  game.version === 1 ? { ...game, version: 2, locker: FIRST_LOCKER } : game;

/** Those of the first locker keep the key that version 1 gave them, so nothing is ever moved. */
export const keyOf = ({ lexicon, number, locker }: KeptGame) =>
  locker === FIRST_LOCKER ? [lexicon.name, number] : [lexicon.name, number, locker];

export const isPlayed = ({ turns, progress }: KeptGame): boolean =>
  progress?.answers.length === turns.length;

const advance = ({ progress }: KeptGame): number => progress?.answers.length ?? -1;

/** An account's lockers may hold one game twice. The copy that is further on comes first. */
export function ownAmong(games: KeptGame[], lockers: string[]): KeptGame[] {
  const own = new Map<string, KeptGame>();
  for (const game of games.filter(({ locker }) => lockers.includes(locker))) {
    const name = `${game.lexicon.name}/${game.number}`;
    const other = own.get(name);
    if (!other || advance(game) > advance(other)) own.set(name, game);
  }
  return [...own.values()];
}
