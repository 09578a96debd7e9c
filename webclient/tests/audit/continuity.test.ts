import { expect, test } from 'vitest';
import { Refusal } from '../../src/api/http';
import { continuity } from '../../src/audit/continuity';
import { Tree } from '../../src/audit/merkle';
import { signer } from './forgery';

const server = signer();
const RECEIPT = server.checkpoint(['a', 'b']);

const offer = (leaves: string[], by = server) => ({
  checkpoint: by.checkpoint(leaves),
  key: by.key,
});

/** Between a tree of one or two leaves and the next size, the proof is the new leaf's hash. */
const proving = (leaf: string, restorations: string[] = []) => ({
  async proof() {
    const tree = new Tree();
    tree.add(leaf);
    return [Buffer.from(tree.root).toString('base64')];
  },
  restorations: async () => restorations,
});

function refusing(code: string) {
  const refuse = () => Promise.reject(new Refusal(code));
  return { proof: refuse, restorations: refuse };
}

test('a first, an equal and a longer history make a newer receipt, also under a new key', async () => {
  expect(await continuity('', offer(['a']), refusing('internal'))).toBe('newer');
  expect(await continuity(RECEIPT, offer(['a', 'b']), refusing('internal'))).toBe('newer');
  expect(await continuity(RECEIPT, offer(['a', 'b', 'c']), proving('c'))).toBe('newer');
  expect(await continuity(RECEIPT, offer(['a', 'b', 'c'], signer()), proving('c'))).toBe('newer');
});

test('another origin, a shorter ledger and a rewritten one are breaks', async () => {
  expect(await continuity(RECEIPT, offer(['a', 'b'], signer('other')), proving(''))).toBe('origin');
  expect(await continuity(RECEIPT, offer(['a']), refusing('wrong_state'))).toBe('shorter');
  expect(await continuity(RECEIPT, offer(['a', 'x']), proving(''))).toBe('rewritten');
  expect(await continuity(RECEIPT, offer(['a', 'x', 'c']), proving('c'))).toBe('rewritten');
});

test('a trailing process, an unsigned answer and a network error are not', async () => {
  expect(await continuity(RECEIPT, offer(['a']), proving('b'))).toBe('nothing_new');
  const portal = { checkpoint: '<html>', key: '<html>' };
  expect(await continuity(RECEIPT, portal, proving(''))).toBe('nothing_new');
  const asking = continuity(RECEIPT, offer(['a', 'b', 'c']), refusing('unreachable'));
  await expect(asking).rejects.toThrow('unreachable');
});

test('a restore is a break only for a receipt that is newer than its backup', async () => {
  const cite = (size: number) => `restored ${RECEIPT.split('\n')[0]} 1 ${size} ${'0'.repeat(64)}`;
  const after = (leaves: string[]) => {
    const leaf = cite(leaves.length);
    return continuity(RECEIPT, offer([...leaves, leaf], signer('other')), proving(leaf, [leaf]));
  };
  expect(await after(['a', 'b'])).toBe('newer');
  expect(await after(['a'])).toBe('restored');
  expect(await after(['a', 'x'])).toBe('rewritten');
});
