/** Which board each mode is played on. */

import { FPS, type Board } from './board';
import { ClassicBoard } from './classic';
import { NO_HANDICAP, STANDARD, type Custom } from './custom';
import { DIG_OUT, ModernBoard } from './modern';
import type { Handling } from './state';

export type Mode = 'versus' | 'race' | 'sprint' | 'dig' | 'ultra' | 'marathon' | 'classic';

const LONGEST_GAME = 2 * 60 * 60 * FPS;

export function newBoard(
  mode: Mode,
  pieces: number[],
  handling: Handling,
  custom: Custom = {},
  handicap = NO_HANDICAP,
): Board {
  const [deal, rules] = [[pieces, handling] as const, { ...STANDARD, ...custom }];
  const board = {
    classic: () => new ClassicBoard(...deal, LONGEST_GAME),
    race: () => new ClassicBoard(...deal, 180 * FPS),
    sprint: () => new ModernBoard(...deal, LONGEST_GAME, 40),
    dig: () => new ModernBoard(...deal, LONGEST_GAME, DIG_OUT),
    ultra: () => new ModernBoard(...deal, 120 * FPS),
    marathon: () => new ModernBoard(...deal, LONGEST_GAME, 150, 'by_rows'),
    versus: () => new ModernBoard(...deal, LONGEST_GAME, null, 'by_time', rules, handicap),
  }[mode]();
  board.spawnNext();
  return board;
}

export const isSolo = (mode: Mode): boolean => mode !== 'versus' && mode !== 'race';
export const isClassic = (mode: Mode): boolean => mode === 'classic' || mode === 'race';
export const isAgainstTheClock = (mode: Mode): boolean => mode === 'sprint' || mode === 'dig';
