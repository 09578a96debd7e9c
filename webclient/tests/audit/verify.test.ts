import { decode, encode } from '@msgpack/msgpack';
import { readdirSync } from 'node:fs';
import { assert, describe, expect, test } from 'vitest';
import { eventsOf, readRecord, type LogRecord } from '../../src/api/exportFile';
import type { Header } from '../../src/audit/contents';
import { verify } from '../../src/audit/verify';
import { audit } from './games';
import { golden, pack, rewrite, signer, unpack, withFrames, type Frames } from './forgery';

const FILE = golden('export-1.ludolog');
const HEADER = decode(unpack(FILE)[0][1]) as Header;
const DICE = 'dice-dym7bficej3fzav2';
const STRANGER = { key: '', checkpoint: '' };

async function findingsAfter(edit: (parts: Frames, firstGame: number) => void) {
  const parts = unpack(FILE);
  edit(
    parts,
    parts.findIndex(([tag]) => tag === 'G'),
  );
  return (await audit(pack(parts))).findings;
}

test('the golden export is sound, and says whose key signed it', async () => {
  const report = await audit(FILE, HEADER);
  expect(report).toMatchObject({ findings: [], unchecked: [], whole: true, signer: 'pinned' });
  expect(report.extended).toEqual(['kept']);
  expect(new Set(report.games.map(({ id }) => id.split('-')[0]))).toEqual(
    new Set(['dice', 'tetris']),
  );
  expect(await audit(FILE)).toMatchObject({ findings: [], signer: 'file' });
});

const EXPORTS = readdirSync(new URL('../../../tests/golden', import.meta.url));

test.each(EXPORTS.filter((name) => name.endsWith('.ludolog')))('%s is sound', async (name) => {
  expect((await audit(golden(name))).findings).toEqual([]);
});

test('a changed byte anywhere is refused or found', async () => {
  const step = Math.ceil(FILE.length / 150);
  for (let index = 0; index < FILE.length; index += index < 40 ? 1 : step) {
    const file = Buffer.from(FILE);
    file[index] ^= 1 << (index % 8);
    const caught = await audit(file).then(
      ({ findings }) => findings.length > 0,
      () => true,
    );
    expect(caught, `byte ${index}`).toBe(true);
  }
}, 60_000);

test('empty, foreign and cut files are refused, and a longer one is found', async () => {
  await expect(audit(new Uint8Array())).rejects.toThrow('empty_file');
  await expect(audit(Buffer.from('%PDF-1.7'))).rejects.toThrow('foreign_file');
  await expect(audit(FILE.subarray(0, -41))).rejects.toThrow('cut_log');
  expect((await audit(Buffer.concat([FILE, FILE]))).findings).toMatchObject([{ what: 'length' }]);
});

describe('with the checksums mended', () => {
  const game = readRecord(unpack(FILE).filter(([tag]) => tag === 'R')[0][1]).game;

  test.each<[string, (parts: Frames, at: number) => unknown, number]>([
    ['removed', (parts, at) => parts.splice(at + 2, 1), 1],
    ['repeated', (parts, at) => parts.splice(at + 2, 0, parts[at + 2]), 2],
    ['reordered', (parts, at) => parts.splice(at + 1, 2, parts[at + 2], parts[at + 1]), 0],
  ])('a %s record is named', async (_, edit, record) => {
    expect(await findingsAfter(edit)).toContainEqual(
      expect.objectContaining({ game, record, what: 'order' }),
    );
  });

  test('a changed record breaks the chain', async () => {
    const findings = await findingsAfter((parts, at) => {
      parts[at + 1][1] = encode({
        ...readRecord(parts[at + 1][1]),
        command_id: new Uint8Array(32),
      });
    });
    expect(findings).toMatchObject([{ game, record: 1, what: 'chain' }]);
  });

  test('a dropped game is missed, with its leaf or without', async () => {
    const length = (parts: Frames, at: number) =>
      1 + (decode(parts[at][1]) as { records: number }).records;
    expect(await findingsAfter((parts, at) => parts.splice(at, length(parts, at)))).toMatchObject([
      { game, what: 'missing' },
    ]);
    expect(
      await findingsAfter((parts, at) => parts.splice(at - 1, 1 + length(parts, at))),
    ).toMatchObject([{ what: 'index' }]);
  });

  test('a checkpoint under another key fails', async () => {
    const findings = await findingsAfter((parts) => {
      parts[0][1] = encode({ ...HEADER, key: signer(HEADER.key.split('+')[0]).key });
    });
    expect(findings).toMatchObject([{ what: 'signature' }]);
  });

  test('nonsense in place of a record is a finding and no crash', async () => {
    const findings = await findingsAfter((parts, at) => (parts[at + 2][1] = encode(null)));
    expect(findings).toMatchObject([{ game, record: 1, what: 'form' }]);
  });
});

describe('with all hashes recomputed and the ledger signed again', () => {
  test('a history in which nothing was changed passes', async () => {
    expect((await audit(rewrite(FILE, () => null))).findings).toEqual([]);
  });

  // eslint-disable-next-line @typescript-eslint/no-explicit-any -- a forger respects no types
  test.each<[string, string, (event: any, events: unknown[]) => unknown]>([
    ['roll', 'dice_rolled', (event) => (event.dice[0] = (event.dice[0] % 6) + 1)],
    ['payout', 'dice_rolled', (event) => event.change++],
    ['command', 'bet_placed', (event) => (event.stake = 5000)],
    ['deal', 'pieces_dealt', (event) => event.pieces.reverse()],
    ['attack', 'garbage_sent', (event) => event.rows++],
    ['attack', 'garbage_sent', (event) => (event.hole = (event.hole + 1) % 10)],
    ['attack', 'garbage_sent', (event) => (event.target = event.seat)],
    ['attack', 'garbage_sent', (event, events) => events.splice(events.indexOf(event), 0, event)],
    ['attack', 'garbage_sent', (event) => event.arrival++],
    ['command', 'keys_played', (event) => event.keys.push(0)],
    ['command', 'keys_played', (_, events) => events.push({ type: 'game_abandoned' })],
    ['command', 'dice_rolled', (event) => (event.client_seed_hash = '0'.repeat(64))],
    ['place', 'knocked_out', (event) => event.place++],
    ['place', 'knocked_out', (event, events) => events.splice(events.indexOf(event))],
    ['result', 'game_finished', (event) => event.results[0].stats.score++],
    ['result', 'game_finished', (event) => event.results[0].place++],
    ['result', 'game_finished', (event) => (event.results[0].unranked = 'slow')],
  ])('a false %s in %s is named', async (what, type, falsify) => {
    let place: object | undefined;
    const file = rewrite(FILE, (record) => {
      const event = eventsOf([record]).find((event) => event.type === type);
      if (place || !event) return;
      place = { game: record.game, record: record.number };
      falsify(event, record.steps.find((step) => step[3].includes(event))?.[3] ?? []);
    });
    expect((await audit(file)).findings).toMatchObject([{ ...place, what }]);
  });

  test('a bet that the table does not take is named, though command and event agree', async () => {
    const file = rewrite(FILE, ({ steps }) => {
      for (const [, , command, events] of steps.filter((step) => step[2].type === 'bet')) {
        for (const each of [command, ...events]) Object.assign(each, { stake: 5000 });
      }
    });
    expect((await audit(file)).findings[0]).toMatchObject({ what: 'bet', step: 2 });
  });

  test.each(['tetris', 'dice'])('a false summary of %s shows only its field', async (kind) => {
    const file = rewrite(FILE, ({ game, summary }) => {
      const score = game.startsWith(kind) && summary?.players[0]?.score;
      if (score) score.cost += 7;
    });
    const { findings, leftOut } = await audit(file);
    expect(findings[0]).toMatchObject({ what: 'summary', field: 'players[0].score.cost' });
    expect(Number(findings[0].found) - Number(findings[0].expected)).toBe(7);
    expect(leftOut.boards.every((board) => board.startsWith(kind))).toBe(true);
    expect(leftOut.boards).not.toEqual([]);
  });

  test.each<[string, (record: LogRecord) => unknown]>([
    ['claim', (record) => record.claim++],
    ['time', ({ steps }) => (steps[0][0] = 0)],
    ['repeated', (record) => (record.command_id = new Uint8Array(32))],
    [
      'opening',
      (record) =>
        (record.opening = { rules: 1, seed: FILE.subarray(0, 1), commitment: FILE.subarray(0, 1) }),
    ],
    ['form', (record) => (record.notes = [['required']])],
    ['form', (record) => Object.assign(record, { winner: 'me' })],
  ])('a record with a false %s is named', async (what, change) => {
    const file = rewrite(FILE, (record) => record.game === DICE && record.number && change(record));
    expect((await audit(file)).findings).toMatchObject([{ game: DICE, what }]);
  });

  test('a later format of record is unchecked, and hides no change', async () => {
    const file = rewrite(FILE, (record) => record.game === DICE && (record.format = 3));
    expect(await audit(file)).toMatchObject({ findings: [], unchecked: [DICE] });
    const changed = withFrames<LogRecord>(
      file,
      'R',
      (record) => record.game === DICE && record.time++,
    );
    expect((await audit(changed)).findings).toMatchObject([{ game: DICE, what: 'chain' }]);
  });

  test('only a receipt exposes a change that the rules allow', async () => {
    const operator = signer();
    const honest = decode(unpack(rewrite(FILE, () => null, operator))[0][1]) as Header;
    const file = rewrite(FILE, ({ command_id: id }) => id?.reverse(), operator);
    expect((await audit(file)).findings).toEqual([]);
    expect((await audit(file, honest)).findings).toMatchObject([{ what: 'receipt' }]);
  });

  test('a game of newer rules is listed as unchecked', async () => {
    const report = await audit(rewrite(FILE, ({ opening }) => opening && (opening.rules += 100)));
    expect(report.unchecked).toEqual(report.games.map(({ id }) => id));
  });
});

test('a ledger with a void and a restore is sound, but not if the restore cites another', async () => {
  const parts = unpack(golden('restored-1.ludolog'));
  const examine = () => verify(pack(parts), { trust: STRANGER, checkOf: async () => null });
  const report = await examine();
  expect([report.findings, report.restorations, report.struck.size]).toEqual([[], 1, 2]);

  const leafIn = ([, payload]: Frames[number]) => decode(payload) as { leaf: string };
  const cited = parts.find((part) => part[0] === 'L' && leafIn(part).leaf.startsWith('restored'));
  assert(cited);
  cited[1] = encode({ ...leafIn(cited), leaf: leafIn(cited).leaf.slice(0, -64) + '0'.repeat(64) });
  expect((await examine()).findings.map(({ what }) => what)).toEqual(['restoration', 'root']);
});

test.each([
  ['voided', 'unranked'],
  ['unranked', 'voided'],
])('a game that is %s cannot be %s there', async (ruling, other) => {
  const file = withFrames<{ leaf: string }>(golden('restored-1.ludolog'), 'L', (it) => {
    it.leaf = it.leaf.replace(ruling, other);
  });
  const { findings } = await audit(file);
  expect(findings.filter(({ game }) => game).map(({ what }) => what)).toEqual(['ruling']);
});

test('a game that ran across a restore must be unranked', async () => {
  const parts = unpack(golden('restored-1.ludolog'));
  const kept = parts.filter(([tag, it]) => tag !== 'L' || !Buffer.from(it).includes('unranked'));
  const { findings } = await audit(rewrite(pack(kept), () => null));
  expect(findings.map(({ what }) => what)).toContain('exposed');
});

test('a profile must be credited with the result that its round has', async () => {
  const file = rewrite(golden('signed-2.ludolog'), (record) => {
    const event = eventsOf([record]).find(({ type }) => type === 'round_returned');
    if (event) (event as unknown as { result: { coins: number } }).result.coins += 500;
  });
  expect((await audit(file)).findings).toMatchObject([{ what: 'credit', field: 'coins' }]);
});
