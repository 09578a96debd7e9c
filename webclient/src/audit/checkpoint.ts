/** Checkpoints and keys, in the C2SP signed-note format; see docs/audit.md. */

import * as ed25519 from '@noble/ed25519';
import { sha512 } from '@noble/hashes/sha2.js';
import { concatBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { fromBase64, hashOf, hex } from './hashes';
import type { TreeHead } from './merkle';

ed25519.hashes.sha512 = sha512;

const NOTE = /^((\S+)\n(0|[1-9]\d{0,14})\n([A-Za-z0-9+/]{43}=)\n)\n((?:— \S+ \S+\n)+)$/;
const KEY = /^([^+\s]+)\+([0-9a-f]{8})\+([A-Za-z0-9+/]{44})$/;
const SIGNATURE = /^[A-Za-z0-9+/]{91}=$/;
const ED25519 = 1;

export interface Checkpoint extends TreeHead {
  origin: string;
  isSignedBy(key: string): boolean;
}

const idOf = (origin: string, typedKey: Uint8Array) =>
  hashOf(concatBytes(utf8ToBytes(`${origin}\n`), typedKey)).slice(0, 8);

/** Only the key's bytes, since it goes on signing when a restore changes the origin. */
function parseKey(text: string): Uint8Array | null {
  const [, name, id, encoded] = KEY.exec(text.trim()) ?? [];
  if (!name) return null;
  const typed = fromBase64(encoded);
  return idOf(name, typed) === id && typed[0] === ED25519 ? typed : null;
}

export function parseCheckpoint(note: string): Checkpoint | null {
  const [, body, origin, size, root, lines] = NOTE.exec(note) ?? [];
  if (!body) return null;

  function isSignedBy(text: string): boolean {
    const key = parseKey(text);
    if (!key) return false;
    return lines.split('\n').some((line) => {
      const [, name, encoded] = line.split(' ');
      if (name !== origin || !SIGNATURE.test(encoded)) return false;
      const signature = fromBase64(encoded);
      if (hex(signature.subarray(0, 4)) !== idOf(origin, key)) return false;
      const strictly = { zip215: false };
      return ed25519.verify(signature.subarray(4), utf8ToBytes(body), key.subarray(1), strictly);
    });
  }

  return { origin, size: Number(size), root: fromBase64(root), isSignedBy };
}
