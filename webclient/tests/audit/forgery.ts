/** Takes the golden export apart and puts it together again, as a dishonest operator could. */

import { decode, encode } from '@msgpack/msgpack';
import { createHash, generateKeyPairSync, sign } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { crc32 } from 'node:zlib';
import { frames, MAGIC, readRecord, type LogRecord } from '../../src/api/exportFile';
import type { Header, Leaf } from '../../src/audit/contents';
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

/** A witness's key, and its line for a checkpoint. */
export function witness(name: string) {
  const { publicKey, privateKey } = generateKeyPairSync('ed25519');
  const raw = publicKey.export({ type: 'spki', format: 'der' }).subarray(-32);
  const typed = Buffer.concat([Buffer.of(4), raw]);
  const id = sha256(Buffer.from(`${name}\n`), typed).subarray(0, 4);
  return {
    key: `${name}+${id.toString('hex')}+${typed.toString('base64')}`,
    line(checkpoint: string): string {
      const body = `cosignature/v1\ntime 256\n${checkpoint.split('\n\n')[0]}\n`;
      const time = Buffer.of(0, 0, 0, 0, 0, 0, 1, 0);
      const signed = Buffer.concat([id, time, sign(null, Buffer.from(body), privateKey)]);
      return `— ${name} ${signed.toString('base64')}\n`;
    },
  };
}

export const headerOf = (file: Uint8Array) => decode(unpack(file)[0][1]) as Header;

export const leavesOf = (file: Uint8Array): string[] =>
  unpack(file).flatMap(([tag, payload]) => (tag === 'L' ? (decode(payload) as Leaf).leaf : []));

/** Lets `change` edit the map in each frame with this tag. */
export function withFrames<Payload>(
  file: Uint8Array,
  tag: string,
  change: (it: Payload) => unknown,
) {
  const parts = unpack(file);
  for (const part of parts.filter((each) => each[0] === tag)) {
    const payload = decode(part[1]) as Payload;
    change(payload);
    part[1] = encode(payload);
  }
  return pack(parts);
}

/** Lets `change` edit every record, then mends the chains and signs the ledger anew. */
export function rewrite(
  file: Uint8Array,
  change: (record: LogRecord) => unknown,
  by = signer(),
): Buffer {
  const parts = unpack(Buffer.from(file));
  const hashes = new Map<string, Buffer>();
  for (const part of parts.filter(([tag]) => tag === 'R')) {
    const record = readRecord(part[1]);
    const { game, number, opening } = record;
    change(record);
    part[1] = encode({ ...record, previous: hashes.get(`${game} ${number}`) ?? record.previous });
    hashes.set(`${game} ${number + 1}`, sha256(part[1]));
    if (opening) hashes.set(game, Buffer.from(opening.commitment));
  }
  const leaves: string[] = [];
  for (const part of parts.filter(([tag]) => tag === 'L')) {
    const words = (decode(part[1]) as Leaf).leaf.split(' ');
    const [word, game, , records] = words;
    const hash = hashes.get(word === 'opened' ? game : `${game} ${records}`);
    if (hash) words.splice(-1, 1, hash.toString('hex'));
    part[1] = encode({ index: leaves.length, leaf: words.join(' '), proof: null });
    leaves.push(words.join(' '));
  }
  parts[0][1] = encode({ format: 2, checkpoint: by.checkpoint(leaves), key: by.key, whole: true });
  return pack(parts);
}
