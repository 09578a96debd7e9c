/** Which board each mode is played on. */

import { FPS, type Board } from './board';
import { ClassicBoard } from './classic';
import { ModernBoard } from './modern';
import type { Handling } from './state';

export type Mode = 'versus' | 'race' | 'sprint' | 'ultra' | 'marathon' | 'classic';

const LONGEST_GAME = 2 * 60 * 60 * FPS;

const BOARDS: Record<Mode, (pieces: number[], handling: Handling) => Board> = {
  classic: (...deal) => new ClassicBoard(...deal, LONGEST_GAME),
  race: (...deal) => new ClassicBoard(...deal, 180 * FPS),
  sprint: (...deal) => new ModernBoard(...deal, LONGEST_GAME, 40),
  ultra: (...deal) => new ModernBoard(...deal, 120 * FPS),
  marathon: (...deal) => new ModernBoard(...deal, LONGEST_GAME, 150, 'by_rows'),
  versus: (...deal) => new ModernBoard(...deal, LONGEST_GAME, null, 'by_time'),
};

export function newBoard(mode: Mode, pieces: number[], handling: Handling): Board {
  const board = BOARDS[mode](pieces, handling);
  board.spawnNext();
  return board;
}

export const isSolo = (mode: Mode): boolean => mode !== 'versus' && mode !== 'race';

export const isClassic = (mode: Mode): boolean => mode === 'classic' || mode === 'race';
