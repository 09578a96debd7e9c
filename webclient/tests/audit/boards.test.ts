import { expect, test } from 'vitest';
import type { ShownBoard } from '../../src/audit/contents';
import { Ranking, type Scores } from '../../src/audit/ranking';
import { golden, withFrames } from './forgery';
import { audit } from './games';

const FILE = golden('tetris-2.ludolog');
const DAY_MS = 24 * 60 * 60 * 1000;

test.each(['tetris-2', 'restored-1'])('every board of %s is the server’s', async (name) => {
  const shown: string[] = [];
  const file = withFrames<ShownBoard>(golden(`${name}.ludolog`), 'B', (it) => shown.push(it.board));
  const { boards, findings } = await audit(file);
  expect([findings, boards.map(({ board }) => board)]).toEqual([[], shown]);
  expect(boards.filter(({ entries }) => entries.length).length).toBeGreaterThan(3);
});

test.each<[string, (shown: ShownBoard) => unknown, object]>([
  ['tetris-ranked', ({ entries }) => entries[1][1]++, { what: 'board', field: '#2.score' }],
  ['tetris-versus', ({ entries }) => entries.reverse(), { what: 'board', field: '#1.player' }],
  ['tetris-sprint', ({ entries }) => entries.pop(), { what: 'board', field: '#1' }],
  ['tetris-race', (shown) => shown.total++, { what: 'board', field: 'total' }],
  ['tetris-race', (shown) => shown.games++, { what: 'boardCount', field: 'games' }],
])('a false %s is named', async (board, change, finding) => {
  const file = withFrames<ShownBoard>(FILE, 'B', (it) => it.board === board && change(it));
  expect((await audit(file)).findings).toMatchObject([{ board, ...finding }]);
});

test('a board that the page does not know is said to be left out', async () => {
  const file = withFrames<ShownBoard>(FILE, 'B', (it) => {
    it.board = it.board.replace('race', 'relay');
  });
  expect(await audit(file)).toMatchObject({ findings: [], leftOut: { boards: ['tetris-relay'] } });
});

test('wins over one rival count five times a day', () => {
  const ranking = new Ranking({ unit: 'wins' });
  const win: Scores = [['ada', { board: '', value: 1, cost: 1, rivals: ['bob'] }]];
  for (let game = 0; game < 7; game++) ranking.add(`game ${game}`, game, win);
  expect(ranking.entries()).toEqual([['ada', 5, 'game 4']]);
  ranking.add('next day', DAY_MS, win);
  expect(ranking.entries()).toEqual([['ada', 6, 'next day']]);
});
