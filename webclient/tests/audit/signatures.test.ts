/** An operator who holds the server's key changes signed games, and signs everything again. */

import { decode, encode } from '@msgpack/msgpack';
import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { readRecord, type LogRecord, type Step } from '../../src/api/exportFile';
import type { Leaf } from '../../src/audit/contents';
import { checkEncoding, commandsIn } from '../../src/audit/encoding';
import { checkSent } from '../../src/audit/requests';
import { MOST_UNSIGNED, SignatureCheck } from '../../src/audit/signatures';
import { golden, pack, rewrite, unpack, withFrames } from './forgery';
import { audit } from './games';

const FILE = golden('signed-2.ludolog');
const NAMES = JSON.parse(golden('signed-2-names.json').toString()) as Record<string, string>;
const [ADA, BOB, CY] = ['Ada', 'Bob', 'Cy'].map(
  (name) => Object.keys(NAMES).find((id) => NAMES[id] === name) ?? '',
);
const { games: GAMES, findings: HONEST } = await audit(FILE);
const [DUEL, SPRINT, FIXTURE] = GAMES.filter(({ id }) => id.startsWith('tetris'));
const [RUN, TABLE, ROUND] = ['dice', 'duplicate', 'towerdefense'].map(
  (kind) => GAMES.filter(({ id }) => id.startsWith(kind))[0],
);
type Game = typeof DUEL;

/** The game by itself, with the ledger's keys: each test then checks only its signatures. */
function alone({ id }: Game): Buffer {
  const isKept = ([tag, payload]: [string, Uint8Array]) => {
    const { leaf, game } = decode(payload) as { leaf?: string; game?: string };
    return tag === 'H' || game === id || leaf?.includes(id) || leaf?.startsWith('key');
  };
  return pack(unpack(FILE).filter(isKept));
}

const findingsAfter = async (game: Game, change: (record: LogRecord) => unknown) =>
  (await audit(rewrite(alone(game), change))).findings;

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- a forger respects no types
type Change = (message: any) => unknown;

/** Changes the first such command of Ada's and its event alike, or only one of the two. */
async function forge(game: Game, type: string, change: Change, only?: 'command' | 'event') {
  let forged = 0;
  const fits = ([, actor, command]: Step) =>
    actor === ADA && command.type === type && (command as { keys?: [] }).keys?.length !== 0;
  const findings = await findingsAfter(game, ({ steps, version }) => {
    const index = steps.findIndex(fits);
    if (forged || index < 0) return;
    forged = version - steps.length + index + 1;
    if (only !== 'event') change(steps[index][2]);
    if (only !== 'command') change(steps[index][3][0]);
  });
  expect(findings).toHaveLength(1);
  return { forged, ...findings[0] };
}

test('the coverage of honest games is what the command counts', () => {
  expect(HONEST).toEqual([]);
  const played = GAMES.filter(({ id }) => !id.startsWith('tournament'));
  const all = played.flatMap(({ coverage }) => [...(coverage?.values() ?? [])]);
  const sum = (figure: 'commands' | 'signedCommands' | 'signedInputs') =>
    all.reduce((total, each) => total + each[figure], 0);
  expect([sum('signedCommands'), sum('commands'), sum('signedInputs')]).toEqual([960, 993, 1853]);
  expect(DUEL.coverage?.get(ADA)).toMatchObject({ contributed: true, firstUnsigned: null });
  expect(TABLE.coverage?.get(CY)).toMatchObject({ keys: [], signedCommands: 0, firstUnsigned: 4 });
  expect(TABLE.coverage?.get(BOB)?.keys).toHaveLength(2);
});

test('contributions count only where something is drawn from the mixed seed', async () => {
  const { games } = await audit(golden('duplicate-1.ludolog'));
  expect(new Set(games.map(({ mixesSeed }) => mixesSeed))).toEqual(new Set([true, false]));
  expect([TABLE.mixesSeed, RUN.mixesSeed]).toEqual([true, false]);
});

describe('the player and the moment are named', () => {
  test.each<[string, Change]>([
    ['delayed', ({ keys }) => (keys[keys.length - 1] += 16)],
    ['dropped', ({ keys }) => keys.pop()],
    ['added', ({ keys }) => keys.push(keys.at(-1))],
    ['moved to another seat', (batch) => (batch.seat = 1)],
  ])('when a key is %s', async (_, change) => {
    const { forged, step, ...finding } = await forge(DUEL, 'keys', change);
    expect(finding).toMatchObject({ what: 'inputs', player: ADA, game: DUEL.id });
    expect(step).toBeLessThanOrEqual(forged);
  });

  test('when a bet is changed', async () => {
    const finding = await forge(RUN, 'bet', (bet) => bet.stake--);
    expect(finding).toMatchObject({ what: 'request', player: ADA, step: 2, field: 'stake' });
  });

  test('when a duplicate move is changed', async () => {
    const finding = await forge(TABLE, 'validate', (move) => (move.word = 'ZUT'), 'command');
    expect(finding).toMatchObject({ what: 'request', step: finding.forged, found: '"ZUT"' });
  });

  test('when what was sent is changed with its command', async () => {
    const findings = await findingsAfter(RUN, ({ number, steps, notes }) => {
      if (number === 1 && notes) notes[0][2] = encode(Object.assign(steps[0][2], { stake: 1 }));
    });
    expect(findings).toMatchObject([{ what: 'requestSignature', player: ADA, step: 2 }]);
  });

  test('when signatures are stripped', async () => {
    const findings = await findingsAfter(SPRINT, (record) => {
      record.notes = record.notes?.filter(([word]) => word !== 'inputs') ?? [];
      if (!record.steps.length && !record.notes.length)
        record.notes = [['key', BOB, FILE.subarray(0, 32)]];
    });
    expect(findings).toMatchObject([{ what: 'stripped', player: ADA, step: 2 }]);
  });

  test.each<[string, (record: LogRecord) => unknown]>([
    ['loses its signature', () => null],
    ['is passed off as an input', (record) => (record.command_id = null)],
  ])('when a request %s where all must sign', async (_, change) => {
    const findings = await findingsAfter(FIXTURE, (record) => {
      if (record.number !== 1) return;
      record.notes = record.notes?.filter(([word]) => word !== 'request');
      change(record);
    });
    expect(findings).toMatchObject([{ what: 'unsigned', step: 2 }]);
  });

  test('when promised keys are passed off as an unsigned request', async () => {
    let disguised = 0;
    const findings = await findingsAfter(SPRINT, (record) => {
      const [, actor, command] = record.steps.at(-1) ?? [];
      if (disguised || !actor || !(command as { keys?: [] }).keys?.length) return;
      [record.command_id, disguised] = [new Uint8Array(32), record.version];
    });
    expect(findings).toMatchObject([{ what: 'unsigned', player: ADA, step: disguised }]);
  });

  test('when the seed is chosen after the contributions', async () => {
    const findings = await findingsAfter(DUEL, ({ opening }) => {
      if (!opening) return;
      opening.seed = new Uint8Array(32);
      opening.commitment = createHash('sha256').update(opening.seed).digest();
    });
    expect(findings).toMatchObject([{ what: 'contribution', player: ADA, step: 1 }]);
  });

  test('when a contribution comes after the first draw', async () => {
    const late: LogRecord['notes'] = [];
    const findings = await findingsAfter(DUEL, (record) => {
      if (record.number === 1) late.push(...(record.notes?.splice(1, 1) ?? []));
      if (record.number === 2) Object.assign(record, { format: 2, notes: late });
    });
    expect(findings).toMatchObject([{ what: 'lateSeed', player: BOB, step: 3 }]);
  });

  test('when the key is not the one in the ledger', async () => {
    const file = withFrames<Leaf>(alone(DUEL), 'L', (it) => (it.leaf = it.leaf.replace(BOB, CY)));
    const { findings } = await audit(rewrite(file, () => null));
    expect(findings).toMatchObject([{ what: 'swappedKey', player: BOB, step: 2 }]);
  });
});

test('a key that a restore lost accuses nobody, and proves nothing', async () => {
  const file = withFrames<Leaf>(alone(DUEL), 'L', (it) => {
    const time = it.leaf.split(' ')[2];
    if (it.leaf.startsWith(`key ${BOB}`)) it.leaf = `restored old ${time} 0 ${'0'.repeat(64)}`;
  });
  const { findings, games } = await audit(rewrite(file, () => null));
  expect(findings.filter(({ player }) => player)).toEqual([]);
  expect(games[0].coverage?.get(BOB)).toMatchObject({ signedCommands: 0, contributed: false });
  expect(games[0].coverage?.get(ADA)?.firstUnsigned).toBe(null);
});

test.each<[Game, string, Change]>([
  [SPRINT, 'keys', ({ keys }) => keys.pop()],
  [RUN, 'bet', (bet) => bet.stake--],
  [TABLE, 'validate', (event) => (event.player = BOB)],
  [ROUND, 'steer', ({ aim }) => aim[0]++],
])('a signed command cannot be given another event (%#)', async (game, type, change) => {
  const finding = await forge(game, type, change, 'event');
  expect(finding).toMatchObject({ what: 'command', step: finding.forged });
});

test('a tail stays unsigned up to the limit, without its last input', () => {
  function tailOf(length: number) {
    const opening = readRecord(FIXTURE.records[0]);
    const check = new SignatureCheck(FIXTURE.id, new Uint8Array(32), {});
    const steps = Array<Step>(length).fill([0, ADA, { type: 'keys' }, []]);
    const tail = { ...opening, number: 1, version: 1 + length, steps, notes: [] };
    for (const record of [opening, tail]) check.take(record, encode(record));
    return check.finish([]).get(ADA);
  }
  expect(tailOf(MOST_UNSIGNED)).toMatchObject({ commands: 400, firstUnsigned: 2 });
  expect(() => tailOf(MOST_UNSIGNED + 1)).toThrow('stripped');
});

test('a request may leave out defaults, and so may its command, but nothing else', () => {
  const fits = (sent: object, logged: object, defaults?: object) =>
    checkSent(encode({ type: 'go', ...sent }), { type: 'go', ...logged }, defaults, {});
  const usual = { options: { size: 2 } };
  expect(fits({}, { ...usual, word: null }, usual)).toBe(true);
  expect(fits(usual, {}, usual)).toBe(true);
  expect(() => fits({}, { options: { size: 3 } }, usual)).toThrow('request');
  expect(() => fits({ word: 'AS' }, {}, usual)).toThrow('request');
  // With no defaults known, it says that it took a value on trust.
  expect([fits({}, usual), fits(usual, {}), fits(usual, usual)]).toEqual([false, false, true]);
  expect(() => fits(usual, { options: { size: 3 } })).toThrow('request');
  expect(() => fits({ type: 'stay' }, {})).toThrow('request');
});

test('a command is taken as it is stored, and only the shortest encoding is', () => {
  const command = encode({ type: 'ready', das: 6 }, { forceIntegerToFloat: true });
  const record = encode({ notes: [['key', 'steps']], steps: [[300, null, 'HERE', []]] });
  const [before, after] = Buffer.from(record).toString('latin1').split('\xa4HERE');
  const stored = Buffer.concat([
    Buffer.from(before, 'latin1'),
    command,
    Buffer.from(after, 'latin1'),
  ]);
  expect(commandsIn(stored).map((each) => [...each])).toEqual([[...command]]);
  expect(() => checkEncoding(stored, decode(stored))).not.toThrow();
  for (const odd of ['82a16101a16102', 'cc01', 'dc0000', 'ca40c00000']) {
    const bytes = Buffer.from(odd, 'hex');
    expect(() => checkEncoding(bytes, decode(bytes)), odd).toThrow('encoding');
  }
});
