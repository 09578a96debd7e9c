/** Takes the golden export apart and puts it together again, as a dishonest operator could. */

import { decode, encode } from '@msgpack/msgpack';
import { createHash, generateKeyPairSync, sign } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { crc32 } from 'node:zlib';
import { frames, MAGIC, readRecord, type LogRecord } from '../../src/api/exportFile';
import { Tree } from '../../src/audit/merkle';

export type Frames = [tag: string, payload: Uint8Array][];

export const golden = (name: string): Buffer =>
  readFileSync(new URL(`../../../tests/golden/${name}`, import.meta.url));

const sha256 = (...parts: Uint8Array[]) =>
  createHash('sha256').update(Buffer.concat(parts)).digest();

export function frame(tag: string, payload: Uint8Array): Buffer {
  const word = (value: number) => Buffer.from(value.toString(16).padStart(8, '0'), 'hex');
  const body = Buffer.concat([Buffer.from(tag), word(payload.length), payload]);
  return Buffer.concat([body, word(crc32(body))]);
}

export const unpack = (file: Uint8Array): Frames =>
  [...frames(file)].slice(0, -1).map(({ tag, payload }) => [tag, payload]);

/** With every CRC and the closing hash right. */
export function pack(parts: Frames): Buffer {
  const body = Buffer.concat([MAGIC, ...parts.map((part) => frame(...part))]);
  return Buffer.concat([body, frame('E', sha256(body))]);
}

export function signer(origin = 'test-ledger') {
  const { publicKey, privateKey } = generateKeyPairSync('ed25519');
  const raw = publicKey.export({ type: 'spki', format: 'der' }).subarray(-32);
  const typed = Buffer.concat([Buffer.of(1), raw]);
  const id = sha256(Buffer.from(`${origin}\n`), typed).subarray(0, 4);
  return {
    key: `${origin}+${id.toString('hex')}+${typed.toString('base64')}`,
    checkpoint(leaves: string[]): string {
      const tree = new Tree();
      leaves.forEach((leaf) => tree.add(leaf));
      const body = `${origin}\n${tree.size}\n${Buffer.from(tree.root).toString('base64')}\n`;
      const signature = Buffer.concat([id, sign(null, Buffer.from(body), privateKey)]);
      return `${body}\n— ${origin} ${signature.toString('base64')}\n`;
    },
  };
}

/** Lets `change` edit every record, then mends the chains and signs the ledger anew. */
export function rewrite(
  file: Uint8Array,
  change: (record: LogRecord) => void,
  by = signer(),
): Buffer {
  const parts = unpack(file);
  const heads = new Map<string, Buffer>();
  for (const part of parts.filter(([tag]) => tag === 'R')) {
    const record = readRecord(part[1]);
    change(record);
    part[1] = encode({ ...record, previous: heads.get(record.game) ?? record.previous });
    heads.set(record.game, sha256(part[1]));
  }
  const leaves: string[] = [];
  for (const part of parts.filter(([tag]) => tag === 'L')) {
    const words = (decode(part[1]) as { leaf: string }).leaf.split(' ');
    if (words[0] === 'ended') words[4] = heads.get(words[1])?.toString('hex') ?? '';
    part[1] = encode({ index: leaves.length, leaf: words.join(' '), proof: null });
    leaves.push(words.join(' '));
  }
  parts[0][1] = encode({ format: 1, checkpoint: by.checkpoint(leaves), key: by.key, whole: true });
  return pack(parts);
}
