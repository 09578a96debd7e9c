/** What a verdict rests on: the key, the receipts and the witnesses. */

import { describe, expect, test } from 'vitest';
import { readCompanion } from '../../src/audit/companions';
import type { Header } from '../../src/audit/contents';
import { judge } from '../../src/audit/judgement';
import type { Trust } from '../../src/audit/ledger';
import { Tree } from '../../src/audit/merkle';
import { golden, headerOf, leavesOf, pack, rewrite, signer, unpack } from './forgery';
import { withFrames, witness } from './forgery';
import { audit } from './games';

const OPERATOR = signer();
const FILE = rewrite(golden('dice-2.ludolog'), () => null, OPERATOR);
const LEAVES = leavesOf(FILE);
const { checkpoint: HEAD, key: KEY } = headerOf(FILE);

async function verdictOf(file: Uint8Array, trust: Partial<Trust>, isBroken = false) {
  const report = await audit(file, trust);
  return report.findings.map(({ what }) => what).join() || judge(report, isBroken);
}

test('only a trusted key confirms a file, and nothing confirms one with no game', async () => {
  const empty = rewrite(pack(unpack(FILE).slice(0, 1)), () => null, OPERATOR);
  const other = signer().key;
  expect(await verdictOf(FILE, {})).toBe('unknownKey');
  expect(await verdictOf(FILE, { key: other })).toBe('unknownKey');
  expect(await verdictOf(FILE, { key: KEY })).toBe('sound');
  expect(await verdictOf(FILE, { key: KEY }, true)).toBe('brokenReceipt');
  expect(await verdictOf(FILE, { key: other, given: { key: KEY, receipt: '' } })).toBe('sound');
  expect(await verdictOf(FILE, { key: KEY, given: { key: other, receipt: '' } })).toBe('givenKey');
  expect(await verdictOf(empty, { key: KEY })).toBe('noGame');
});

test.each([
  ['sound', OPERATOR.checkpoint(LEAVES.slice(0, 2))],
  ['sound', OPERATOR.checkpoint([])],
  ['givenReceipt', OPERATOR.checkpoint([LEAVES[1], LEAVES[0]])],
  ['receiptLonger', OPERATOR.checkpoint([...LEAVES, 'more'])],
  ['receiptOrigin', signer('elsewhere').checkpoint([])],
  ['receiptSignature', HEAD.replace(`\n${LEAVES.length}\n`, '\n1\n')],
])('a receipt that the reader gives makes it %s', async (verdict, receipt) => {
  expect(await verdictOf(FILE, { given: { key: KEY, receipt } })).toBe(verdict);
});

test('the browser’s own receipt may be newer than the file, which is then said', async () => {
  const report = await audit(FILE, { checkpoint: OPERATOR.checkpoint([...LEAVES, 'more']) });
  expect(report).toMatchObject({ findings: [], extended: [], leftOut: { receipts: ['kept'] } });
});

describe('a quorum', () => {
  const [north, south] = [witness('north'), witness('south')];
  const quorum = (needed: number) => ({
    key: KEY,
    quorum: { witnesses: [north.key, south.key], needed },
  });
  const cosigned = (...notes: NonNullable<Header['cosigned']>) =>
    withFrames<Header>(FILE, 'H', (header) => (header.cosigned = notes));
  const by = (who: typeof north, note = HEAD, proof: Uint8Array[] = []) => ({
    checkpoint: note + who.line(note),
    proof,
  });

  test('counts only the witnesses that the reader named, each once', async () => {
    const file = cosigned(by(north), by(north), by(witness('south')), by(witness('friend')));
    expect(await verdictOf(file, quorum(1))).toBe('sound');
    expect(await verdictOf(file, quorum(2))).toBe('quorum');
    expect(await verdictOf(FILE, quorum(1))).toBe('quorum');
    expect(await audit(file, quorum(1))).toMatchObject({
      witnessed: { witnesses: [{ seen: { size: LEAVES.length, time: 256_000 } }, { seen: null }] },
      otherCosigners: ['friend'],
    });
  });

  test('names a witness who saw another history, or whose line is false', async () => {
    const fork = OPERATOR.checkpoint(LEAVES.toReversed());
    const lifted = { checkpoint: HEAD + south.line(fork), proof: [] };
    for (const [what, note] of [
      ['fork', by(south, fork)] as const,
      ['cosignature', lifted] as const,
    ]) {
      const { findings } = await audit(cosigned(by(north), note), quorum(1));
      expect(findings).toMatchObject([{ what, witness: 'south' }]);
    }
  });

  test('names the games that ended beyond what it saw', async () => {
    expect(LEAVES).toHaveLength(4);
    const rest = new Tree();
    LEAVES.slice(2).forEach((leaf) => rest.add(leaf));
    const file = cosigned(
      by(north),
      by(south, OPERATOR.checkpoint(LEAVES.slice(0, 2)), [rest.root]),
    );
    expect(await verdictOf(file, quorum(1))).toBe('sound');
    const { findings } = await audit(file, quorum(2));
    expect(findings).toEqual([{ what: 'beyond', game: LEAVES[3].split(' ')[1] }]);
  });
});

test('keys, receipts and names are read as people save them', () => {
  const mailed = ` ${HEAD.replaceAll('\n', ' \r\n').replace('—', '--')}\r\n`;
  expect(readCompanion(mailed)).toEqual({ receipt: HEAD });
  expect(readCompanion(HEAD.replace('\n\n', '\n').trim())).toEqual({ receipt: HEAD });
  expect(readCompanion(`"${KEY.slice(0, 40)}\r\n${KEY.slice(40)}"\n`)).toEqual({ key: KEY });
  const names = { ['a'.repeat(16)]: 'Zoë', ['b'.repeat(16)]: null };
  expect(readCompanion(`\n${JSON.stringify(names)}`)).toEqual({ names });
  const others = [KEY.slice(0, -1), witness('north').key, '[]', '{"format": 1}', '<html>', ''];
  expect(others.map(readCompanion)).toEqual(others.map(() => null));
});
