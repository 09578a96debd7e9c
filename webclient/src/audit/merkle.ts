/** The Merkle tree of RFC 6962: its root, and the checking of its two kinds of proof. */

import { sha256 } from '@noble/hashes/sha2.js';
import { concatBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { hex } from './hashes';

type Hash = Uint8Array;

export interface TreeHead {
  size: number;
  root: Hash;
}

const leafHash = (leaf: string): Hash => sha256(concatBytes(Uint8Array.of(0), utf8ToBytes(leaf)));
const nodeHash = (left: Hash, right: Hash): Hash =>
  sha256(concatBytes(Uint8Array.of(1), left, right));
const same = (one: Hash | undefined, other: Hash): boolean => !!one && hex(one) === hex(other);

/** How many of `size` leaves the left subtree covers. */
function split(size: number): number {
  let left = 1;
  while (left * 2 < size) left *= 2;
  return left;
}

/** A growing tree that keeps only the roots of its perfect subtrees. */
export class Tree implements TreeHead {
  size = 0;
  private peaks: Hash[] = [];

  add(leaf: string): void {
    this.peaks.push(leafHash(leaf));
    for (let count = ++this.size; count % 2 === 0; count /= 2) {
      const [left, right] = this.peaks.splice(-2);
      this.peaks.push(nodeHash(left, right));
    }
  }

  get root(): Hash {
    if (!this.size) return sha256(new Uint8Array());
    return this.peaks.reduceRight((right, left) => nodeHash(left, right));
  }
}

// A proof lists hashes from the bottom up, so a walk down from the root takes them from its end.

export function includes(head: TreeHead, index: number, leaf: string, proof: Hash[]): boolean {
  function rootOf(index: number, size: number, used: number): Hash | undefined {
    if (size === 1) return used === proof.length ? leafHash(leaf) : undefined;
    const [left, sibling] = [split(size), proof.at(-1 - used)];
    if (!sibling) return undefined;
    const below =
      index < left ? rootOf(index, left, used + 1) : rootOf(index - left, size - left, used + 1);
    return below && (index < left ? nodeHash(below, sibling) : nodeHash(sibling, below));
  }
  const within = Number.isInteger(index) && index >= 0 && index < head.size;
  return within && same(rootOf(index, head.size, 0), head.root);
}

export function isPrefix(old: TreeHead, grown: TreeHead, proof: Hash[]): boolean {
  if (old.size === 0) return proof.length === 0 && same(old.root, new Tree().root);
  if (old.size > grown.size) return false;
  const unused = [...proof];

  /** The old and the new hash of a subtree of `size` leaves, of which the old tree had `had`. */
  function rootsOf(had: number, size: number, leftmost: boolean): [Hash, Hash] | undefined {
    const hash = had === size && leftmost ? old.root : unused.pop();
    if (!hash) return undefined;
    if (had === size) return [hash, hash];
    const left = split(size);
    if (had <= left) {
      const below = rootsOf(had, left, leftmost);
      return below && [below[0], nodeHash(below[1], hash)];
    }
    const below = rootsOf(had - left, size - left, false);
    return below && [nodeHash(hash, below[0]), nodeHash(hash, below[1])];
  }

  const roots = rootsOf(old.size, grown.size, true);
  return !unused.length && same(roots?.[0], old.root) && same(roots?.[1], grown.root);
}
