import { signal } from '@preact/signals';
import { expect, test, vi } from 'vitest';
import { readLine } from '../../../services/ludolog/duplicate/page/club/desk/slips/line';
import { SlipQueue } from '../../../services/ludolog/duplicate/page/club/desk/slips/queue';
import { amended } from '../../../services/ludolog/duplicate/page/club/desk/slips/settling';
import { Refusal } from '../../src/api/http';

const server = vi.hoisted(() => ({ sendCommand: vi.fn(), fetchGame: vi.fn() }));
vi.mock('../../src/api/games', () => server);
vi.mock('../../src/shell/sound', () => ({ playSound: vi.fn() }));
vi.mock('../../src/i18n/shell', () => ({}));
vi.mock('../../../services/ludolog/duplicate/page/routes', () => ({}));
vi.mock('../../../services/ludolog/duplicate/page/club/roster/addPlayer', () => ({}));
vi.mock('../../../services/ludolog/duplicate/page/club/scorebook', () => ({
  fetchScorebook: () => Promise.resolve({ version: 1, details: { standings: [] } }),
}));

const viewWith = (rack: string, word: string) => ({
  lexicon: { language: 'fr' },
  options: { formula: 'classic' },
  standings: [{ table: 1 }, { table: 2 }],
  turns: [{ rack, placed: { word, coord: 'H4' }, stays: '' }],
});

test.each([
  ['EJORUXY', 'JOUER', ['other_rack', 'other_rack']],
  ['EJORUXZ', 'JOUEZ', ['other_top', undefined]],
  ['EJORUXZ', 'JOUER', [undefined, undefined]],
])('lines that wait through an outage find %s and %s', async (rack, word, troubles) => {
  vi.useFakeTimers();
  const view = signal(viewWith('EJORUXZ', 'JOUER'));
  const take = (answer) => (view.value = answer.view);
  const queue = new SlipQueue({ view, take, stale: signal(false) });
  server.sendCommand.mockReset().mockRejectedValueOnce(new Refusal('unreachable'));
  server.fetchGame.mockResolvedValue({ view: viewWith(rack, word) });
  for (const typed of ['1*', '2/']) {
    const line = readLine(typed, queue.isSeated);
    queue.add({ move: 1, typed, line, tables: line.tables, task: { type: 'read', line } });
  }
  await vi.runAllTimersAsync();
  expect(queue.entries.value.map(({ trouble }) => trouble?.kind)).toEqual(troubles);

  queue.entries.value.filter(({ trouble }) => trouble).forEach((entry) => queue.retake(entry));
  await vi.runAllTimersAsync();
  const sent = server.sendCommand.mock.calls.slice(1).map(([, act]) => act.word ?? act.zero);
  expect(sent.sort()).toEqual([word, 'no_slip']);
  expect(server.sendCommand.mock.lastCall[1].rack).toBe(rack);
});

test('lifting the warning for a wrong score drops the claim that would bring it back', () => {
  const move = { word: 'JOUER', coord: 'H4' };
  const mark = { move, score: 40, claimed: 38, warning: 'wrong_score' };
  expect(amended(mark, { warning: null })).toEqual(move);
  expect(amended(mark, { penalty: null })).toEqual({ ...move, claimed: 38 });
});
