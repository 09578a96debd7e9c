import { expect, test } from 'vitest';
import { Key } from '../../../services/ludolog/tetris/page/engine/keys';
import type { ModernBoard } from '../../../services/ludolog/tetris/page/engine/modern';
import { Practice } from '../../../services/ludolog/tetris/page/match/practice';

const HANDLING = { das: 10, arr: 2, soft_drop: 20 };
const NOTHING = { left: false, right: false, softDrop: false };
const FRAME_MS = 1000 / 60;

test('undo goes back piece by piece, also from a top out, and deals the same again', () => {
  const practice = new Practice(HANDLING);
  const states = [];
  while (!practice.board.outcome) {
    states.push(practice.board.dump());
    practice.press(Key.HardDrop);
  }
  for (const state of states.reverse()) {
    practice.undo();
    expect(practice.board.dump()).toEqual(state);
  }
  expect(practice.canUndo).toBe(false);
});

test('a key that is down turns or swaps each new piece, once', () => {
  const practice = new Practice(HANDLING);
  const board = practice.board as ModernBoard;
  practice.tick(FRAME_MS);
  practice.hold({ ...NOTHING, initial: [Key.Hold, Key.Clockwise] });
  const next = board.pieces[board.drawn];
  practice.press(Key.HardDrop);
  practice.tick(3 * FRAME_MS);
  expect([board.held, board.turn]).toEqual([next, 1]);
});

test.each([
  [0.2, 6],
  [0.7, 7],
])('a DAS of 6.5 from %f into a frame first repeats %i frames on', (elapsed, frames) => {
  const practice = new Practice({ ...HANDLING, das: 6.5 });
  practice.tick(elapsed * FRAME_MS);
  practice.hold({ ...NOTHING, left: true });
  expect(practice.board.shift_at).toBe(frames);
});
