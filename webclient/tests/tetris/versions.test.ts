import { expect, test } from 'vitest';
import { verify } from '../../src/audit/verify';
import { check } from '../../../services/ludolog/tetris/page/check';
import { golden, rewrite } from '../audit/forgery';

const checked = (file: Uint8Array) =>
  verify(file, { trust: { key: '', checkpoint: '' }, checkOf: async () => check });

test.each([
  ['tetris-2.ludolog', 14],
  ['tetris-3.ludolog', 3],
])('the games of %s are checked', async (name, length) => {
  const report = await checked(golden(name));
  expect(report).toMatchObject({ findings: [], unchecked: [], games: { length } });
});

test.each([
  ['room_opened', { custom: { clear_attack: [0, 1, 2, 4] } }],
  ['handicap_set', { handicap: { attack: 100, rows: 0 } }],
  ['rows_raised', { holes: [0, 1, 0] }],
])('a changed %s is caught', async (type, changes) => {
  const forged = rewrite(golden('tetris-3.ludolog'), ({ steps }) => {
    for (const event of steps.flatMap((step) => step[3]))
      if (event.type === type) Object.assign(event, changes);
  });
  expect((await checked(forged)).findings).not.toEqual([]);
});
