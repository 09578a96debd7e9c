import { expect, test } from 'vitest';
import { readRecord } from '../../src/api/exportFile';
import { hashOf } from '../../src/audit/hashes';
import { en } from '../../../services/ludolog/dice/page/en';
import { fr } from '../../../services/ludolog/dice/page/fr';
import { readBet } from '../../../services/ludolog/dice/page/entry';
import { judge } from '../../../services/ludolog/dice/page/fairness';
import {
  chances,
  changes,
  evolve,
  leastStake,
  NEW_RUN,
  payouts,
  settle,
  type Dice,
  type Run,
} from '../../../services/ludolog/dice/page/run';
import { golden, unpack } from '../audit/forgery';

const FAIR: Run = { ...NEW_RUN, table: 'fair' };

function turn(run: Run, number: number, stake: number, dice: Dice): Run {
  const bet = evolve(run, { type: 'bet_placed', number, stake });
  return evolve(bet, {
    type: 'dice_rolled',
    client_seed_hash: '',
    ...settle(bet, { number, stake }, dice),
  });
}

test('no outcome is said to pay past the goal', () => {
  expect(changes(FAIR, { number: 2, stake: 99 }).exact).toBe(900);
  const nearlyWon = { ...NEW_RUN, score: 990 };
  expect(changes(nearlyWon, { number: 7, stake: 50 })).toEqual({ win: 10, exact: 10, loss: -50 });
});

test('one point is singular, and so is none in French', () => {
  expect(en.finalScore(1, 1)).toBe('1 point after 1 roll.');
  expect([0, 2].map((score) => fr.summary(false, score, 2))).toEqual([
    '0 point · 2 lancers',
    '2 points · 2 lancers',
  ]);
});

test('a loss, an exact win and a win make 90, 110 and 125 points', () => {
  const first = turn(NEW_RUN, 3, 10, [3, 1]);
  const third = turn(turn(first, 5, 5, [4, 1]), 7, 15, [4, 2]);
  expect(third.history.map(({ score }) => score)).toEqual([90, 110, 125]);
  expect(third).toMatchObject({ rolls: 3, wins: 2, losses: 1, bet: null });
  expect(evolve(third, { type: 'results_cleared' })).toEqual(NEW_RUN);
});

test('the score stops at 1000', () => {
  expect(turn({ ...NEW_RUN, score: 900 }, 12, 900, [6, 6]).score).toBe(1000);
});

test('no call gains on average at the fair table, and its least stake is the least that pays', () => {
  for (let number = 2; number <= 11; number++) {
    const [odds, pays] = [chances(number), payouts('fair', { number, stake: 97 })];
    expect(
      odds.win * pays.win + odds.exact * pays.exact + odds.loss * pays.loss,
    ).toBeLessThanOrEqual(0);
    const win = (stake: number) => payouts('fair', { number, stake }).win;
    const least = leastStake('fair', number);
    expect([win(least - 1), win(least) > 0]).toEqual([0, true]);
  }
});

test.each([
  ['0', '10', NEW_RUN, { field: 'number', reason: 'outOfRange' }],
  ['15', '10', NEW_RUN, { field: 'number', reason: 'outOfRange' }],
  ['12', '10', FAIR, { field: 'number', reason: 'outOfRange', most: 11 }],
  [' ', '10', NEW_RUN, { field: 'number', reason: 'missing' }],
  ['7', '', NEW_RUN, { field: 'stake', reason: 'missing' }],
  ['7', '1,5', NEW_RUN, { field: 'stake', reason: 'notWhole' }],
  ['7', '-3', NEW_RUN, { field: 'stake', reason: 'outOfRange' }],
  ['7', '101', NEW_RUN, { field: 'stake', reason: 'aboveScore' }],
  ['11', '40', FAIR, { field: 'stake', reason: 'paysNothing', least: 41 }],
  [' ７', '010 ', NEW_RUN, { number: 7, stake: 10 }],
])('the entry %j, %j', (number, stake, run, read) => {
  expect(readBet(run, { number, stake })).toMatchObject(read);
});

test('a run is held against the hash and the rolls that the browser saw', () => {
  const all = unpack(golden('export-1.ludolog')).flatMap(([tag, payload]) =>
    tag === 'R' ? [readRecord(payload)] : [],
  );
  const id = all.find(({ game }) => game.startsWith('dice'))?.game;
  const records = all.filter(({ game }) => game === id);
  const commitment = hashOf(records[0].opening?.seed ?? '');
  expect(judge(records, { commitment, rolls: [] })).toMatchObject({ fault: null });
  expect(judge(records, { commitment: hashOf('other'), rolls: [] }).fault?.what).toBe('seed');
  const rolls = [{ version: 3, clientSeed: 'never sent', dice: [1, 1] }];
  expect(judge(records, { commitment, rolls }).fault?.what).toBe('seen');
});
