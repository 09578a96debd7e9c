import { expect, test } from 'vitest';
import { eventsOf, readRecord, type Step } from '../../src/api/exportFile';
import { verify } from '../../src/audit/verify';
import { Book } from '../../../services/ludolog/duplicate/page/log/book';
import { check } from '../../../services/ludolog/duplicate/page/log/check';
import type { Event, Logged } from '../../../services/ludolog/duplicate/page/log/events';
import { Story } from '../../../services/ludolog/duplicate/page/log/story';
import type { Turn } from '../../../services/ludolog/duplicate/page/wire';
import { golden, rewrite, unpack } from '../audit/forgery';

const FILE = golden('duplicate-1.ludolog');

const audit = (file: Uint8Array) =>
  verify(file, { trust: { key: '', checkpoint: '' }, checkOf: async () => check });

async function findingsAfter(forge: (event: Event) => unknown) {
  const forged = rewrite(FILE, (record) => (eventsOf([record]) as Event[]).forEach(forge));
  return new Set((await audit(forged)).findings.map(({ what }) => what));
}

const inDeals = (forge: (turn: Turn) => unknown) => (event: Event) =>
  event.type === 'dealt' && event.turns.forEach(forge);

test('the racks and scores of the server’s games of every source are the browser’s', async () => {
  const report = await audit(FILE);
  expect(report).toMatchObject({ findings: [], unchecked: [] });
  expect(report.games.length).toBeGreaterThanOrEqual(5);
});

test.each(['duplicate-1-tables', 'duplicate-2', 'duplicate-3', 'duplicate-3-tables'])(
  '%s is checked by its own rules',
  async (name) => {
    expect(await audit(golden(`${name}.ludolog`))).toMatchObject({ findings: [], unchecked: [] });
  },
);

test('a joker rack with two blanks is a fault under rules 2', async () => {
  const relabelled = rewrite(golden('duplicate-1-tables.ludolog'), ({ opening }) => {
    if (opening) opening.rules = 2;
  });
  expect((await audit(relabelled)).findings.map(({ what }) => what)).toEqual(['rack']);
});

test.each<[string, (event: Event) => unknown]>([
  ['rack', inDeals((turn) => (turn.draw = turn.rack = [...turn.rack].reverse().join('')))],
  ['move_score', inDeals((turn) => turn.subtops[0] && turn.subtops[0].score--)],
  ['top', inDeals((turn) => turn.top++)],
  ['move_score', (event) => event.type === 'move_prepared' && event.move.score++],
  ['result', (event) => event.type === 'move_closed' && Object.values(event.results)[0].score++],
])('a forged %s is found, though the log is signed anew', async (what, forge) => {
  expect(await findingsAfter(forge)).toEqual(new Set([what]));
});

const EVENING = unpack(golden('duplicate-3.ludolog'))
  .filter(([tag]) => tag === 'R')
  .map(([, stored]) => readRecord(stored));

type Forgery = (event: Event, command: Logged, step: Step) => unknown;

/** The evening's commands are signed, so the game's own check is asked by itself. */
function faultAfter(forge: Forgery): string | null {
  const follow = check.follow(new Uint8Array(32), 3);
  try {
    for (const step of structuredClone(EVENING.flatMap(({ steps }) => steps))) {
      const events = step[3] as Event[];
      for (const event of events) forge(event, step[2], step);
      follow.begin?.(step);
      events.forEach(follow);
    }
  } catch (error) {
    return (error as Error).message;
  }
  return null;
}

test.each<[string, string | null, Forgery]>([
  ['nothing', null, () => null],
  [
    'no more than a guard',
    null,
    (it, command) => it.type === 'slip_retracted' && (command.rack = 'XZ?AEIS'),
  ],
  [
    'a slip’s score',
    'slip',
    (it) => it.type === 'slip_recorded' && it.slip.move && it.slip.move.score++,
  ],
  ['a slip’s table', 'slip', (it) => it.type === 'slip_recorded' && (it.tables = [1])],
  ['a penalty', 'slip', (it) => it.type === 'slip_recorded' && (it.slip.penalty = null)],
  ['a correction', 'slip', (_, command) => (command.replaces &&= false)],
  [
    'a score above the top',
    'slip',
    (it, command) =>
      it.type === 'slip_recorded' &&
      command.claimed === 17 &&
      (it.slip.claimed = command.claimed = 101),
  ],
  ['a total', 'totals', (it) => it.type === 'ranked' && it.standings[2][2]++],
  ['a rank', 'totals', (it) => it.type === 'ranked' && it.standings[3][1]--],
  [
    'an invalid word',
    'totals',
    (it) =>
      it.type === 'slip_recorded' &&
      it.slip.move?.word === 'JASEZ' &&
      it.slip.unknown.push('JASEZ'),
  ],
  ['a ruling', 'decision', (it) => it.type === 'word_ruled' && (it.valid = false)],
  ['a latecomer’s first move', 'decision', (it) => it.type === 'seated' && it.first++],
  ['a corrector', 'official', (it, _, step) => it.type === 'slip_recorded' && (step[1] = 'x')],
  ['a placed word', 'move_score', (it) => it.type === 'word_placed' && it.move.score++],
  [
    'a rack with one vowel',
    'rack',
    (it, command) => it.type === 'move_asked' && (it.rack = command.rack = 'BCDELRS'),
  ],
])('forging %s in an evening gives %s', (_, what, forge) => {
  expect(faultAfter(forge)).toBe(what);
});

test('an evening’s story is the game as it finally stood', () => {
  const { turns, placed, standings } = Story.of(eventsOf(EVENING) as Event[]);
  expect(turns.slice(0, placed).map(({ rack, placed, top }) => [rack, placed.word, top])).toEqual([
    ['EJORUXZ', 'JOUER', 40],
    ['XZ?AEIS', 'OXAZInES', 100],
    ['BCDEILU', 'CLEBS', 36],
  ]);
  expect(standings.map(({ table, marks }) => [table, marks.map(({ points }) => points)])).toEqual([
    [1, [40, 37, 0]],
    [3, [13, 37, 0]],
    [2, [40, 0, 0]],
    [4, [22, 0, 0]],
  ]);
});

test('a phone that takes over a seat on paper keeps that seat’s slips and first move', () => {
  const { book: played } = Story.of(eventsOf(EVENING) as Event[]);
  const { settings, positions } = played as Book;
  const [book, slip] = [new Book(settings), { move: null, unknown: [], claimed: 20 }];
  book.take({ type: 'seated', tables: [7], first: 2, player: null });
  book.take({ type: 'seated', tables: [501], first: 1, player: 'ada' });
  book.closeMove(positions[0], { ada: { move: null, score: 0, unknown: [], solo: false } });
  book.take({ type: 'slip_recorded', move: 1, tables: [7], slip });
  book.take({ type: 'renumbered', table: 501, to: 7 });
  expect([...book.seats.keys()]).toEqual([7]);
  expect(book.seat(7)).toMatchObject({ first: 1, player: 'ada' });
  expect(book.seat(7).slips.get(1)?.slip).toBe(slip);
});
