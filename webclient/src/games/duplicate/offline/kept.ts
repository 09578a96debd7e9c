/** A downloaded game as it is stored. A change of its form needs a new version, and a migration. */

import type { Move, NumberedGame, Seconds } from '../wire';

export interface Progress {
  seconds: Seconds;
  target: boolean;
  /** One for each closed move. */
  answers: (Move | null)[];
  /** The move that is open, if one is. */
  open: { since: number; prepared: Move | null; tried: Move | null } | null;
  /** The game on the server that it is being handed in to. */
  handedTo?: string;
}

export interface KeptGame extends NumberedGame {
  version: 1;
  progress: Progress | null;
}

export const isPlayed = ({ turns, progress }: KeptGame): boolean =>
  progress?.answers.length === turns.length;
