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

function parseKey(text: string) {
  const [, name, id, encoded] = KEY.exec(text.trim()) ?? [];
  if (!name) return null;
  const typed = fromBase64(encoded);
  const sound = hashOf(concatBytes(utf8ToBytes(`${name}\n`), typed)).startsWith(id);
  return sound && typed[0] === ED25519 ? { name, id, publicKey: typed.subarray(1) } : null;
}

export function parseCheckpoint(note: string): Checkpoint | null {
  const [, body, origin, size, root, lines] = NOTE.exec(note) ?? [];
  if (!body) return null;

  function isSignedBy(text: string): boolean {
    const key = parseKey(text);
    if (key?.name !== origin) return false;
    return lines.split('\n').some((line) => {
      const [, name, encoded] = line.split(' ');
      if (name !== origin || !SIGNATURE.test(encoded)) return false;
      const signature = fromBase64(encoded);
      if (hex(signature.subarray(0, 4)) !== key.id) return false;
      const strictly = { zip215: false };
      return ed25519.verify(signature.subarray(4), utf8ToBytes(body), key.publicKey, strictly);
    });
  }

  return { origin, size: Number(size), root: fromBase64(root), isSignedBy };
}
