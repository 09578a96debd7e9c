import { describe, expect, test } from 'vitest';
import { Key } from '../../../services/ludolog/tetris/page/engine/keys';
import type { ModernBoard } from '../../../services/ludolog/tetris/page/engine/modern';
import { boardWith, DOWN_THE_SHAFT, press, taps } from './boards';

const SHAFT = '#########.';
const versus = (letters: string, ...rows: string[]) =>
  boardWith<ModernBoard>('versus', letters, ...rows);

describe('the feel of a piece', () => {
  test('tapping left and right for ever on a ledge locks it after 15 resets', () => {
    const board = versus('T', '..######..');
    press(board, ...taps(Key.SoftDrop, 20));
    let moves = 0;
    for (board.runTo(20); !board.placed && moves < 100; board.runTo(board.frame + 20)) {
      press(board, ...taps(moves++ % 2 ? Key.Left : Key.Right, 1));
    }
    expect(moves).toBe(15);
  });

  test('a turn, a gravity step and a hard drop on one frame leave it resting', () => {
    const board = versus('T');
    board.runTo(59);
    const [lock] = press(board, Key.Clockwise, Key.HardDrop);
    board.runTo(60);
    expect(Math.min(...lock.cells.map(([, y]) => y))).toBe(0);
    expect([board.placed, board.well.height]).toEqual([1, 3]);
  });

  test('holding right and tapping left brings it back to the wall', () => {
    const board = versus('O');
    press(board, Key.Right);
    board.runTo(30);
    press(board, Key.Left);
    board.runTo(33);
    expect(board.x).toBe(7);
    press(board, Key.LeftUp);
    board.runTo(34);
    expect(board.x).toBe(8);
  });

  test('it can be held once', () => {
    const board = versus('TIO');
    press(board, Key.Hold, Key.Hold);
    expect([board.held, board.piece]).toEqual([5, 0]);
  });
});

describe('attacks', () => {
  test('a T-spin double sends four rows', () => {
    const board = versus('T', '####......', '###...####', '####.#####');
    const keys = [Key.Clockwise, ...taps(Key.SoftDrop, 20), Key.Clockwise, Key.HardDrop];
    expect(press(board, ...keys)).toMatchObject([{ spin: 'full', attack: 4, points: 1200 }]);
  });

  test('back-to-back and a perfect clear add to a second four-row clear', () => {
    const board = versus('I', ...Array(8).fill(SHAFT));
    expect(press(board, ...DOWN_THE_SHAFT, ...DOWN_THE_SHAFT)).toMatchObject([
      { attack: 4, points: 800, backToBack: false },
      { attack: 15, points: 3250, backToBack: true, perfect: true, combo: 2 },
    ]);
  });

  test('a clear cancels the oldest garbage first', () => {
    const board = versus('I', ...Array(5).fill(SHAFT));
    board.receive([0, 3, 1]);
    board.receive([0, 3, 2]);
    expect(press(board, ...DOWN_THE_SHAFT)).toMatchObject([{ attack: 0 }]);
    expect(board.garbage).toEqual([[0, 2, 2]]);
  });

  test.each([22, 40, 100])('%i rows of garbage are a clean knock-out', (rows) => {
    const board = versus('IOT');
    board.receive([0, rows, 0]);
    const locks = press(board, ...Array(5).fill(Key.HardDrop));
    expect(board.outcome).toBe('topped_out');
    expect(locks[0].entered).toBe(8);
    expect(board.entered + (board.garbage[0]?.[1] ?? 0)).toBe(rows);
    expect(board.dump().cells).toHaveLength(800);
  });
});
