/** The vectors that other verifiers are held to; see docs/tetris-engine.md and tetris-log.md. */

import { describe, expect, test } from 'vitest';
import type { Tagged } from '../../src/api/types';
import { insist } from '../../src/audit/check';
import { check } from '../../../services/ludolog/tetris/page/check';
import type { Custom, Handicap } from '../../../services/ludolog/tetris/page/engine/custom';
import type { Garbage, ModernBoard } from '../../../services/ludolog/tetris/page/engine/modern';
import { newBoard, type Mode } from '../../../services/ludolog/tetris/page/engine/modes';
import type { Handling } from '../../../services/ludolog/tetris/page/engine/state';
import type { Event } from '../../../services/ludolog/tetris/page/match/wire';
import { golden } from '../audit/forgery';
import { paint } from './boards';

type Action =
  | { keys: [frame: number, code: number][]; end: number }
  | { garbage: Garbage }
  | { raise: number[] }
  | { release: true };

interface Case {
  name: string;
  mode: Mode;
  handling: Handling;
  custom?: Custom;
  handicap?: Handicap;
  pieces: number[];
  start?: { cells?: string[] };
  actions: Action[];
  locks: number[][];
  board: object;
}

interface Game {
  name: string;
  seed: string;
  steps: [time: number, actor: string | null, Tagged, Event[] | null, summary?: object][];
}

const vectors = (name: string) => JSON.parse(golden(`tetris-${name}.json`).toString());

function play({ mode, pieces, handling, custom, handicap, start, actions }: Case) {
  const board = newBoard(mode, pieces, handling, custom, handicap) as ModernBoard;
  const { cells = [], ...state } = start ?? {};
  paint(board.load({ ...board.dump(), ...state }), ...cells);
  const locks: number[][] = [];
  board.listener = (notice) => {
    if (notice.type === 'lock') locks.push([notice.frame, notice.checksum, notice.attack]);
  };
  for (const action of actions) {
    if ('keys' in action) {
      const keys = action.keys.map(([frame, code]) => 16 * (frame - board.frame) + code);
      board.play(keys, action.end);
    } else if ('garbage' in action) board.receive(action.garbage);
    else if ('raise' in action) board.bury(action.raise);
    else board.releaseKeys();
  }
  const rows = board.well.rows.slice(0, board.well.height).toReversed();
  const drawn = rows.map((row) => row.map((cell) => (cell ? cell.toString(16) : '.')).join(''));
  return { locks, board: { ...board.dump(), cells: drawn } };
}

test.each<Case>(vectors('boards').cases)('$name', (vector) => {
  expect(play(vector)).toEqual({ locks: vector.locks, board: vector.board });
});

describe.each([1, 2, 3])('under rules version %i the audit accepts', (rules) => {
  test.each<Game>(vectors(`games-${rules}`).games)('$name', ({ seed, steps }) => {
    const follow = check.follow(Buffer.from(seed, 'hex'), rules);
    let summary: unknown;
    for (const [time, actor, command, events, changed] of steps) {
      if (!events) continue;
      follow.begin?.([time, actor, command, events]);
      events.forEach((event) => follow(event));
      follow.end?.();
      summary = changed ?? summary;
      expect(() => insist('summary', follow.summary?.(), summary)).not.toThrow();
    }
  });
});
