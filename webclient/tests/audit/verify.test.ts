import { decode, encode } from '@msgpack/msgpack';
import { assert, describe, expect, test } from 'vitest';
import { eventsOf, readRecord } from '../../src/api/exportFile';
import type { Header } from '../../src/audit/contents';
import { verify } from '../../src/audit/verify';
import { check as dice } from '../../../services/ludolog/dice/page/check';
import { check as tetris } from '../../../services/ludolog/tetris/page/check';
import { golden, pack, rewrite, signer, unpack, type Frames } from './forgery';

const FILE = golden('export-1.ludolog');
const HEADER = decode(unpack(FILE)[0][1]) as Header;
const STRANGER = { key: '', checkpoint: '' };

const audit = (file: Uint8Array, trust = STRANGER) =>
  verify(file, { trust, checkOf: async (id) => (id.startsWith('dice') ? dice : tetris) });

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
  expect(report).toMatchObject({ findings: [], unchecked: [], whole: true, signer: 'trusted' });
  expect(report.extendsReceipt).toBe(true);
  expect(new Set(report.games.map(({ id }) => id.split('-')[0]))).toEqual(
    new Set(['dice', 'tetris']),
  );
  expect(await audit(FILE)).toMatchObject({ findings: [], signer: 'file' });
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
      parts[at + 1][1] = encode({ ...readRecord(parts[at + 1][1]), claim: 99 });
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
    ['bet', 'bet_placed', (event) => (event.stake = 5000)],
    ['deal', 'pieces_dealt', (event) => event.pieces.reverse()],
    ['attack', 'garbage_sent', (event) => event.rows++],
    ['attack', 'garbage_sent', (event) => (event.hole = (event.hole + 1) % 10)],
    ['attack', 'garbage_sent', (event) => (event.target = event.seat)],
    ['attack', 'garbage_sent', (event, events) => events.splice(events.indexOf(event), 0, event)],
    ['result', 'game_finished', (event) => event.results[0].stats.score++],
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

  test('only a receipt exposes a change that the rules allow', async () => {
    const operator = signer();
    const honest = decode(unpack(rewrite(FILE, () => null, operator))[0][1]) as Header;
    const file = rewrite(
      FILE,
      (record) => (record.steps = record.steps.map((step) => step.with(1, 'other') as typeof step)),
      operator,
    );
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
