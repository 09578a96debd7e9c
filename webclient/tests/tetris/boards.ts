/** Boards to start tests from, drawn as pictures. */

import type { Board } from '../../../services/ludolog/tetris/page/engine/board';
import { Key } from '../../../services/ludolog/tetris/page/engine/keys';
import { newBoard, type Mode } from '../../../services/ludolog/tetris/page/engine/modes';
import type { Lock } from '../../../services/ludolog/tetris/page/engine/notices';
import { SHAPES } from '../../../services/ludolog/tetris/page/engine/pieces';

export const HANDLING = { das: 10, arr: 2, soft_drop: 20 };

/** The letters repeat for as long as any test plays. */
export const deal = (letters: string, count = 200): number[] =>
  Array.from({ length: count }, (_, n) => SHAPES.indexOf(letters[n % letters.length]));

/** Rows go from the top down; a cell is a hexadecimal digit, # for garbage, or a dot. */
export function paint(board: Board, ...rows: string[]): void {
  const cell = (mark: string) => (mark === '#' ? 8 : parseInt(mark, 16) || 0);
  rows.toReversed().forEach((row, y) => (board.well.rows[y] = [...row].map(cell)));
}

export function boardWith<B extends Board>(mode: Mode, letters: string, ...rows: string[]): B {
  const board = newBoard(mode, deal(letters), HANDLING);
  paint(board, ...rows);
  return board as B;
}

export function press(board: Board, ...keys: Key[]): Lock[] {
  const locks: Lock[] = [];
  board.listener = (notice) => notice.type === 'lock' && locks.push(notice);
  for (const key of keys) board.press(key);
  return locks;
}

export const taps = (key: Key.Left | Key.Right | Key.SoftDrop, times: number): Key[] =>
  Array.from({ length: times }, () => [key, key + 1]).flat();

/** Stands an I in the rightmost column. */
export const DOWN_THE_SHAFT = [Key.Clockwise, ...taps(Key.Right, 4), Key.HardDrop];
