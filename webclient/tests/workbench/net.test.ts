import { expect, test } from 'vitest';
import { addArc, behavesAlike, blankNet, changeNode } from '../../src/workbench/net/editing';
import { choicesAt, obstacleTo } from '../../src/workbench/net/firing';
import { initialMarking, type Net } from '../../src/workbench/net/net';
import { readCount, readInputCell, readMarking } from '../../src/workbench/net/notation';
import { fire, startRun } from '../../src/workbench/net/run';

test.each(['1 2', '12 34', '1 0000', '0 100', '1  000', '1.5', '1,000', '-1', '1e3', '1000000001'])(
  '“%s” is not read as a count',
  (typed) => expect(readCount(typed)).toBeNull(),
);

test('spaces may stand around a count, and between its thousands', () => {
  const typed = ['', ' 12 ', '1 000', '12\u202f345\u202f678'];
  expect(typed.map((each) => readCount(each))).toEqual([0, 12, 1000, 12_345_678]);
});

test('two numbers are not run together in a cell or a marking', () => {
  expect(['1 2', '1 2 !1', '!1 2'].map(readInputCell)).toEqual([null, null, null]);
  expect(readInputCell('2 !3')).toEqual({ weight: 2, inhibitor: 3 });
  const net = changeNode(blankNet(2, 0), 'p2', { name: '2' });
  expect(() => readMarking(net, 'p1=1 2')).toThrow('count');
  expect(() => readMarking(net, 'p1, 12')).toThrow('unknown: 12');
});

/** Each transition takes from a place of its own, so none is in conflict with another. */
function apart(...transitions: { tokens: number; priority: number }[]): Net {
  return transitions.reduce(
    (net, { tokens, priority }, n) => {
      const [source, target] = [`p${n + 1}`, `t${n + 1}`];
      const joined = addArc(net, { source, target, inhibitor: false });
      return changeNode(changeNode(joined, source, { tokens }), target, { priority });
    },
    blankNet(transitions.length, transitions.length),
  );
}

const RANKED = apart(
  { tokens: 1, priority: 0 },
  { tokens: 1, priority: 2 },
  { tokens: 1, priority: 2 },
  { tokens: 0, priority: 9 },
);

test('only the highest priority among those that their places allow is enabled', () => {
  const marking = initialMarking(RANKED);
  const { enabled, heldBack } = choicesAt(RANKED, marking);
  expect([enabled, heldBack].map((some) => some.map(({ id }) => id))).toEqual([
    ['t2', 't3'],
    ['t1'],
  ]);
  expect(RANKED.transitions.map(({ id }) => obstacleTo(RANKED, marking, id))).toEqual([
    { cause: 'outranked', node: 't2', amount: 2 },
    null,
    null,
    { cause: 'lacking', node: 'p4', amount: 1 },
  ]);
});

test('a run fires nothing out of turn, and a change of priority outdates it', () => {
  const start = startRun(RANKED);
  expect(fire(RANKED, start, 't1')).toBe(start);
  expect(startRun(RANKED, ['t3', 't1', 't2']).sequence).toEqual(['t3']);
  expect(startRun(RANKED, ['t3', 't2', 't1']).sequence).toEqual(['t3', 't2', 't1']);
  expect(behavesAlike(RANKED, changeNode(RANKED, 't1', { priority: 3 }))).toBe(false);
  expect(behavesAlike(RANKED, changeNode(RANKED, 't1', { name: 'Other' }))).toBe(true);
});
