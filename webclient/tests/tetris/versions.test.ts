import { expect, test } from 'vitest';
import { verify } from '../../src/audit/verify';
import { check } from '../../../services/ludolog/tetris/page/check';
import { golden } from '../audit/forgery';

test('games of both rules versions are checked', async () => {
  const trust = { key: '', checkpoint: '' };
  const report = await verify(golden('tetris-2.ludolog'), { trust, checkOf: async () => check });
  expect(report).toMatchObject({ findings: [], unchecked: [], games: { length: 14 } });
});
