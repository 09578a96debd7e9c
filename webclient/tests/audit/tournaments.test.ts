import { expect, test } from 'vitest';
import type { LogRecord, Step } from '../../src/api/exportFile';
import { verify } from '../../src/audit/verify';
import { check as dice } from '../../../services/ludolog/dice/page/check';
import { check as tetris } from '../../../services/ludolog/tetris/page/check';
import { golden, rewrite } from './forgery';

const FILE = golden('tournaments-1.ludolog');
const CHECKS = new Map<string, typeof dice | typeof tetris>([
  ['dice', dice],
  ['tetris', tetris],
]);

interface Outcome {
  game: string;
  summary: { players: unknown[] };
}

const audit = (file: Uint8Array) =>
  verify(file, {
    trust: { key: '', checkpoint: '' },
    checkOf: async (id) => CHECKS.get(id.split('-')[0]) ?? null,
  });

/** Changes the first step that has such a command, and signs the file again. */
async function findingsAfter(type: string, change: (step: Step) => void) {
  let place: object | undefined;
  const file = rewrite(FILE, ({ game, number, steps }: LogRecord) => {
    const step = steps.find(([, , command]) => command.type === type);
    if (!step || place) return;
    change(step);
    place = { game, record: number };
  });
  const { findings } = await audit(file);
  expect(findings).toMatchObject([place]);
  return findings[0].what;
}

const outcomeIn = ([, , command]: Step) => (command as unknown as { outcome: Outcome }).outcome;

test('tournaments and their fixtures are sound, also once they are signed again', async () => {
  const report = await audit(FILE);
  expect(report).toMatchObject({ findings: [], unchecked: [], whole: true });
  expect((await audit(rewrite(FILE, () => {}))).findings).toEqual([]);
});

test('a credit that is not its game’s own result is found', async () => {
  const swap = (step: Step) => outcomeIn(step).summary.players.reverse();
  expect(await findingsAfter('credit', swap)).toBe('credit');
});

test('a credit for a game that is not in the file is found', async () => {
  const invent = (step: Step) => (outcomeIn(step).game = 'tetris-aaaaaaaaaaaaaaaa');
  expect(await findingsAfter('credit', invent)).toBe('unplayed');
});

test('an attempt that lapsed though it had ended in time is found', async () => {
  const inTime = (await audit(FILE)).games.find(({ id }) => id.startsWith('dice-'));
  const blame = ([, , , events]: Step) => Object.assign(events[0], { game: inTime?.id });
  expect(await findingsAfter('lapse', blame)).toBe('lapse');
});
