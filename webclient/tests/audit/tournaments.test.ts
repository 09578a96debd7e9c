import { expect, test } from 'vitest';
import { eventsOf, type LogRecord, type Step } from '../../src/api/exportFile';
import { golden, rewrite } from './forgery';
import { audit } from './games';

const FILE = golden('tournaments-1.ludolog');

interface Outcome {
  game: string;
  summary: { players: unknown[] };
}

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

test('a tournament that was opened as another is found', async () => {
  const file = rewrite(FILE, ({ game, number, steps, notes }) => {
    if (!game.startsWith('tournament')) return;
    notes?.splice(0);
    if (!number) Object.assign(steps[0][2], { tournament: 'x' });
  });
  const { findings } = await audit(file);
  expect(findings).toContainEqual(expect.objectContaining({ what: 'renamed', step: 1 }));
});

test('a match that its tournament never called is found', async () => {
  const file = rewrite(FILE, (record) => {
    for (const event of eventsOf([record])) {
      if (event.type === 'games_called') Object.assign(event, { games: [] });
    }
  });
  const found = (await audit(file)).findings.map(({ what }) => what);
  expect(new Set(found)).toEqual(new Set(['stray']));
});

test('a credit for a game that a player opened is found', async () => {
  const file = rewrite(FILE, (record) => {
    if (record.game.startsWith('dice') && !record.number) record.command_id = new Uint8Array(32);
  });
  expect((await audit(file)).findings.map(({ what }) => what)).toContain('uncalled');
});
