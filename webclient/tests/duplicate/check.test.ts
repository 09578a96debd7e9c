import { expect, test } from 'vitest';
import { eventsOf } from '../../src/api/exportFile';
import { verify } from '../../src/audit/verify';
import { check } from '../../../services/ludolog/duplicate/page/log/check';
import type { Event } from '../../../services/ludolog/duplicate/page/log/story';
import type { Turn } from '../../../services/ludolog/duplicate/page/wire';
import { golden, rewrite } from '../audit/forgery';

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

test.each(['duplicate-1-tables', 'duplicate-2'])('%s is checked by its own rules', async (name) => {
  expect(await audit(golden(`${name}.ludolog`))).toMatchObject({ findings: [], unchecked: [] });
});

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
