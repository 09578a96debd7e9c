import { describe, expect, test } from 'vitest';
import {
  framesPerRow,
  quota,
  rowScore,
  type ClassicBoard,
} from '../../../services/ludolog/tetris/page/engine/classic';
import { Key } from '../../../services/ludolog/tetris/page/engine/keys';
import { boardWith, DOWN_THE_SHAFT, paint, press } from './boards';

// With the blue 1 of an I in its gap, this row adds up to 30 and has no run.
const PLAIN = '234234236.';
const classic = (...rows: string[]) => boardWith<ClassicBoard>('classic', 'I', ...rows);

function clear(board: ClassicBoard, ...rows: string[]): number {
  paint(board, ...Array(8 - rows.length).fill('.'.repeat(10)), ...rows);
  return press(board, ...DOWN_THE_SHAFT)[0].points;
}

describe('a row', () => {
  test('of six blue cells makes 46.6, and 82.6 with red and yellow after them', () => {
    expect(rowScore([1, 14, 1, 14, 14, 1], 10)).toBe(466);
    expect(rowScore([1, 14, 1, 14, 14, 1, 6, 7, 9, 8], 10)).toBe(826);
  });

  test('keeps the raise of a run to itself', () => {
    const board = classic();
    expect(clear(board, '1e1ee1679.')).toBe(466 + (6 + 7 + 9 + 1) * 12);
    expect(board.multiplier).toBe(10);
    expect(clear(board, PLAIN)).toBe(300);
  });
});

test('four rows count at 1, 1, 1.2 and 1.5, and leave 1.9', () => {
  const board = classic();
  expect(clear(board, PLAIN, PLAIN, PLAIN, PLAIN)).toBe(30 * (10 + 10 + 12 + 15));
  expect(board.multiplier).toBe(19);
  expect(clear(board, PLAIN)).toBe(30 * 19);
});

test('the preview holds the multiplier at 1 up to the last piece that it showed', () => {
  const board = classic();
  clear(board, PLAIN, PLAIN);
  expect(board.multiplier).toBe(12);
  press(board, Key.Preview, Key.Preview);
  expect(clear(board, PLAIN, PLAIN)).toBe(600);
  expect(clear(board, '111111111.')).toBe(100);
  expect(board.multiplier).toBe(10);
  expect(clear(board, '111111111.')).toBe(40 + 11 + 12 + 13 + 14 + 15 + 16);
});

test('the grid makes pieces fall at the speed of the next level', () => {
  const fallen = (...keys: Key[]) => {
    const board = classic();
    const top = board.y;
    press(board, ...keys);
    board.runTo(240);
    return top - board.y;
  };
  expect([fallen(), fallen(Key.Grid), fallen(Key.Grid, Key.Grid)]).toEqual([5, 6, 5]);
});

test('the level table, which starts again every ten levels', () => {
  for (const first of [1, 11, 21]) {
    const row = (of: typeof quota, grid: boolean) =>
      Array.from({ length: 10 }, (_, n) => of(first + n, grid));
    expect(row(quota, false)).toEqual([5, 8, 10, 12, 15, 18, 20, 22, 25, 28]);
    expect(row(quota, true)).toEqual([5, 8, 8, 10, 13, 16, 20, 22, 25, 28]);
    expect(row(framesPerRow, false)).toEqual([48, 40, 33, 27, 22, 17, 13, 10, 7, 5]);
    expect(row(framesPerRow, true)).toEqual([40, 33, 27, 22, 17, 13, 10, 7, 5, 4]);
  }
});

test('surplus rows carry over to the next level', () => {
  const board = classic();
  clear(board, PLAIN, PLAIN, PLAIN, PLAIN);
  clear(board, PLAIN, PLAIN, PLAIN);
  expect([board.level, board.progress]).toEqual([2, 2]);
});

test('there is no hold and no half turn', () => {
  const board = classic();
  const before = board.dump();
  press(board, Key.Hold, Key.HalfTurn);
  expect(board.dump()).toEqual(before);
});
