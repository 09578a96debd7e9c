/** The vectors that the Python side is tested on too. */

import { expect, test } from 'vitest';
import { parseCheckpoint } from '../../src/audit/checkpoint';
import { Draws } from '../../src/audit/draws';
import { hashOf, hex } from '../../src/audit/hashes';
import { includes, isPrefix, Tree } from '../../src/audit/merkle';
import { roll } from '../../../services/ludolog/dice/page/check';
import { bag } from '../../../services/ludolog/tetris/page/match/dealing';
import { golden } from './forgery';

const vectors = JSON.parse(golden('vectors.json').toString());
const bytes = (text: string) => Buffer.from(text, 'hex');
const seed = bytes(vectors.seed);
const head = (size: number) => ({ size, root: bytes(vectors.roots[size]) });

/** The proof with one hash too many, and with each of its hashes dropped or replaced. */
const spoilt = (proof: Buffer[]): Buffer[][] => [
  [seed, ...proof],
  [...proof, seed],
  ...proof.flatMap((_, n) => [proof.toSpliced(n, 1), proof.with(n, seed)]),
];

test('the commitment, draws, bags and rolls', () => {
  expect.assertions(1 + vectors.draws.length + vectors.bags.length + vectors.rolls.length);
  expect(hashOf(seed)).toBe(vectors.commitment);
  for (const { purpose, below, numbers } of vectors.draws) {
    const draws = new Draws(seed, purpose);
    expect(numbers.map(() => draws.below(below))).toEqual(numbers);
  }
  for (const { number, modern, classic } of vectors.bags) {
    expect([bag(seed, number, false), bag(seed, number, true)]).toEqual([modern, classic]);
  }
  for (const { roll: number, client_seed, dice } of vectors.rolls) {
    expect(roll(seed, number, hashOf(client_seed))).toEqual(dice);
  }
});

test('the root at every size', () => {
  const tree = new Tree();
  const roots = [hex(tree.root)];
  for (const leaf of vectors.leaves) {
    tree.add(leaf);
    roots.push(hex(tree.root));
  }
  expect(roots).toEqual(vectors.roots);
});

test('inclusion proofs hold, and fail once anything is changed', () => {
  expect(vectors.inclusion).toHaveLength(28);
  for (const { index, size, proof: hashes } of vectors.inclusion) {
    const [leaf, proof] = [vectors.leaves[index], hashes.map(bytes)];
    expect(includes(head(size), index, leaf, proof)).toBe(true);
    expect(includes(head(size), index + 1, leaf, proof)).toBe(false);
    expect(includes(head(size), index, `${leaf}0`, proof)).toBe(false);
    for (const bad of spoilt(proof)) expect(includes(head(size), index, leaf, bad)).toBe(false);
  }
});

test('consistency proofs hold, and fail once anything is changed', () => {
  expect(vectors.consistency).toHaveLength(35);
  for (const { old, size, proof: hashes } of vectors.consistency) {
    const proof = hashes.map(bytes);
    expect(isPrefix(head(old), head(size), proof)).toBe(true);
    expect(isPrefix({ size: old, root: seed }, head(size), proof)).toBe(false);
    // Every tree extends the empty one.
    expect(isPrefix(head(old), { size, root: seed }, proof)).toBe(old === 0);
    for (const bad of spoilt(proof)) expect(isPrefix(head(old), head(size), bad)).toBe(false);
  }
});

test('the checkpoint is signed, and a changed one is not', () => {
  const checkpoint = parseCheckpoint(vectors.checkpoint);
  expect([checkpoint?.size, hex(checkpoint?.root ?? seed)]).toEqual([7, vectors.roots[7]]);
  expect(checkpoint?.isSignedBy(vectors.key)).toBe(true);
  const changed = parseCheckpoint(vectors.checkpoint.replace('\n7\n', '\n6\n'));
  expect(changed?.isSignedBy(vectors.key)).toBe(false);
});
