/** Checkpoints, keys and cosignatures, in C2SP's formats; see docs/audit.md and witnesses.md. */

import { concatBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { fromBase64, hashOf, hex, isSignedBy } from './hashes';
import type { TreeHead } from './merkle';

const NOTE = /^((\S+)\n(0|[1-9]\d{0,14})\n([A-Za-z0-9+/]{43}=)\n)\n((?:— \S+ \S+\n)+)$/;
const KEY = /^([^+\s]+)\+([0-9a-f]{8})\+([A-Za-z0-9+/]{44})$/;
const SIGNATURE = /^[A-Za-z0-9+/]{91}=$/;
const COSIGNATURE = /^[A-Za-z0-9+/]{102}==$/;
const KEY_TYPES = { server: 1, witness: 4 };
const ID_BYTES = 4;
const TIME_BYTES = 8;

export interface Key {
  name: string;
  /** The byte of its type, and then the public key. */
  typed: Uint8Array;
}

export interface Checkpoint extends TreeHead {
  origin: string;
  /** The names on its lines of cosignatures, whether or not those hold. */
  cosigners: string[];
  isSignedBy(key: string): boolean;
  /** Whether it has a line of this key that does not hold. */
  isFalseFor(key: string): boolean;
  /** The time in milliseconds of each of this witness's lines, or null for one that is false. */
  cosignedAt(witness: Key): (number | null)[];
}

const idOf = (name: string, typed: Uint8Array) =>
  hashOf(concatBytes(utf8ToBytes(`${name}\n`), typed)).slice(0, 2 * ID_BYTES);

export function parseKey(text: string, owner: keyof typeof KEY_TYPES): Key | null {
  const [, name, id, encoded] = KEY.exec(text.trim()) ?? [];
  if (!name) return null;
  const typed = fromBase64(encoded);
  return idOf(name, typed) === id && typed[0] === KEY_TYPES[owner] ? { name, typed } : null;
}

export function parseCheckpoint(note: string): Checkpoint | null {
  const [, body, origin, size, root, signed] = NOTE.exec(note) ?? [];
  if (!body) return null;
  const lines = signed.split('\n').map((line) => line.split(' ').slice(1));

  /** What follows the id in each line of this key. */
  const linesOf = ({ name, typed }: Key, form: RegExp) =>
    lines
      .filter(([signer, encoded]) => signer === name && form.test(encoded))
      .map(([, encoded]) => fromBase64(encoded))
      .filter((line) => hex(line.subarray(0, ID_BYTES)) === idOf(name, typed))
      .map((line) => line.subarray(ID_BYTES));

  /** Only the key's bytes count, since it goes on signing when a restore changes the origin. */
  function verdictsOf(text: string): boolean[] {
    const { typed } = parseKey(text, 'server') ?? {};
    if (!typed) return [];
    return linesOf({ name: origin, typed }, SIGNATURE).map((signature) =>
      isSignedBy(typed.subarray(1), utf8ToBytes(body), signature),
    );
  }

  const cosignedAt = (witness: Key) =>
    linesOf(witness, COSIGNATURE).map((line) => {
      const seconds = new DataView(line.buffer, line.byteOffset).getBigUint64(0);
      const message = utf8ToBytes(`cosignature/v1\ntime ${seconds}\n${body}`);
      const holds = isSignedBy(witness.typed.subarray(1), message, line.subarray(TIME_BYTES));
      return holds ? 1000 * Number(seconds) : null;
    });

  return {
    origin,
    size: Number(size),
    root: fromBase64(root),
    cosigners: lines.filter(([, encoded]) => COSIGNATURE.test(encoded)).map(([name]) => name),
    isSignedBy: (key) => verdictsOf(key).includes(true),
    isFalseFor: (key) => verdictsOf(key).includes(false),
    cosignedAt,
  };
}
