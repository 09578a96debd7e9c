/** What a player signs, and what their signatures add up to. docs/signatures.md defines it. */

import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, concatBytes, utf8ToBytes } from '@noble/hashes/utils.js';

/** The running digest of no commands. */
export const NO_DIGEST: Uint8Array = new Uint8Array(32);

/** The running digest after one more command. */
export const linked = (digest: Uint8Array, command: Uint8Array): Uint8Array =>
  sha256(concatBytes(digest, command));

/** What a log calls the request that was sent with this `id`. */
export const commandId = (game: string, player: string, id: string): Uint8Array =>
  sha256(utf8ToBytes(`${game}/${player}/${id}`));

/** The three things that a player can sign in one game. The commitment is in hex. */
export class Statements {
  constructor(
    readonly game: string,
    readonly commitment: string,
    readonly player: string,
  ) {}

  contribution(promise: boolean): Uint8Array {
    return this.line('contribution', Number(promise));
  }

  request(command: Uint8Array, digest: Uint8Array): Uint8Array {
    return this.line('request', bytesToHex(command), bytesToHex(digest));
  }

  inputs(first: number, end: number, digest: Uint8Array): Uint8Array {
    return this.line('inputs', first, end, bytesToHex(digest));
  }

  private line(sort: string, ...words: (string | number)[]): Uint8Array {
    const start = ['ludolog/1', sort, this.game, this.commitment, this.player];
    return utf8ToBytes([...start, ...words].join(' '));
  }
}

/** The seed that a game draws from, given its players' contributions by their ids. */
export function mixedSeed(seed: Uint8Array, contributions: Map<string, Uint8Array>): Uint8Array {
  const inOrder = [...contributions].sort(([one], [other]) => (one < other ? -1 : 1));
  return inOrder.length ? sha256(concatBytes(seed, ...inOrder.map(([, value]) => value))) : seed;
}
