import { expect, test } from 'vitest';
import { newsBetween, type Course } from '../../../services/ludolog/duplicate/page/club/hall/news';
import type { Turn } from '../../../services/ludolog/duplicate/page/wire';

/** Each move is its draw and, once placed, its word: `AB:BA CD`. */
function at(status: Course['status'], moves: string, more: Partial<Course> = {}): Course {
  const all = moves.split(' ').map((move) => move.split(':'));
  const open = all.find(([draw, word]) => draw && !word)?.[0] ?? '';
  const turns = all
    .filter(([, word]) => word)
    .map(([draw, word]) => ({ draw, top: 9, placed: { word, coord: 'H8', score: 9 } }) as Turn);
  const draw = status === 'thinking' ? open : null;
  const unplaced = status === 'choosing' ? { draw: open, rack: open } : null;
  return { status, turns, draw, unplaced, paused: null, played_out: false, quit: false, ...more };
}

const paused = { paused: 1 };

test.each([
  [at('thinking', 'AB'), at('thinking', 'AB'), ''],
  [at('dealing', ''), at('thinking', 'AB'), 'rack'],
  [at('thinking', 'AB'), at('choosing', 'AB'), 'timeUp'],
  [at('choosing', 'AB'), at('review', 'AB:BA'), 'top'],
  [at('thinking', 'AB'), at('finished', 'AB:BA'), 'timeUp top over'],
  [at('choosing', 'AB'), at('review', 'AB:BA', { played_out: true }), 'top playedOut'],
  [at('thinking', 'AB'), at('finished', '', { quit: true }), 'over'],
  [at('finished', '', { quit: true }), at('finished', '', { quit: true }), ''],
  [at('thinking', 'AB'), at('thinking', 'AB', paused), 'paused'],
  [at('thinking', 'AB', paused), at('thinking', 'AB'), 'resumed'],
  [at('thinking', 'AB', paused), at('choosing', 'AB'), 'timeUp'],
  [at('thinking', 'AB'), at('waiting', ''), 'rackBack'],
  [at('choosing', 'AB:BA CD'), at('review', 'AB:BA'), 'rackBack'],
  [at('review', 'AB:BA'), at('choosing', 'AB'), 'wordBack'],
  [at('review', 'AB:BA'), at('review', 'AB:AB'), 'wordBack top'],
  // After a lost connection.
  [at('thinking', 'AB'), at('thinking', 'AC'), 'rackBack rack'],
  [at('choosing', 'AB'), at('thinking', 'AB'), 'rackBack rack'],
  [at('thinking', 'AB'), at('thinking', 'AB:BA CD:DC EF'), 'top rack'],
  [at('thinking', 'AB:BA CD'), at('choosing', 'AB'), 'rackBack wordBack'],
])('the news between two views, %#', (before, after, told) => {
  const types = newsBetween(before, after).map(({ type }) => type);
  expect(types.join(' ')).toBe(told);
});
