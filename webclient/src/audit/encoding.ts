/**
 * A record's bytes. Signatures cover commands as they are stored, and decoding loses that: to a
 * script the float 6.0 is the integer 6. The msgpack library does not tell where a value lies.
 */

import { decode, encode } from '@msgpack/msgpack';
import { Discrepancy } from './check';

const FLOAT = 0xcb;
const FLOAT_BYTES = 9;
const COMMAND_IN_STEP = 2;

type Sort = 'number' | 'bytes' | 'list' | 'map';

/** The tags that are followed by a number or a length, with its width in bytes. */
const WIDE: Record<number, [Sort, number] | undefined> = {
  ...{ 0xc4: ['bytes', 1], 0xc5: ['bytes', 2], 0xc6: ['bytes', 4], [FLOAT]: ['number', 8] },
  ...{ 0xcc: ['number', 1], 0xcd: ['number', 2], 0xce: ['number', 4], 0xcf: ['number', 8] },
  ...{ 0xd0: ['number', 1], 0xd1: ['number', 2], 0xd2: ['number', 4], 0xd3: ['number', 8] },
  ...{ 0xd9: ['bytes', 1], 0xda: ['bytes', 2], 0xdb: ['bytes', 4] },
  ...{ 0xdc: ['list', 2], 0xdd: ['list', 4], 0xde: ['map', 2], 0xdf: ['map', 4] },
};

/** It walks only what the library has decoded, and so need not look out for the end. */
class Cursor {
  at = 0;
  /** Where each float that it has passed starts. */
  readonly floats: number[] = [];

  constructor(private readonly bytes: Uint8Array) {}

  /** Passes a plain value or the head of a list or a map. Returns how many values that holds. */
  enter(): number {
    const tag = this.bytes[this.at++];
    if (tag < 0x80 || tag >= 0xe0) return 0;
    if (tag < 0x90) return 2 * (tag - 0x80);
    if (tag < 0xa0) return tag - 0x90;
    if (tag < 0xc0) this.at += tag - 0xa0;
    if (tag < 0xc4) return 0;
    const [sort, width] = WIDE[tag] ?? [];
    if (!width) throw new Discrepancy('encoding');
    if (tag === FLOAT) this.floats.push(this.at - 1);
    let length = 0;
    for (const end = this.at + width; this.at < end;) length = length * 256 + this.bytes[this.at++];
    if (sort === 'bytes') this.at += length;
    return sort === 'map' ? 2 * length : sort === 'list' ? length : 0;
  }

  skip(count = 1): void {
    for (let left = count; left > 0; left--) left += this.enter();
  }

  take(): Uint8Array {
    const start = this.at;
    this.skip();
    return this.bytes.subarray(start, this.at);
  }
}

/** The command of each step, as it is stored. The record must be a sound one. */
export function commandsIn(stored: Uint8Array): Uint8Array[] {
  const cursor = new Cursor(stored);
  for (let left = cursor.enter(); left > 0; left -= 2) {
    if (decode(cursor.take()) === 'steps') {
      return Array.from({ length: cursor.enter() }, () => {
        const parts = cursor.enter();
        cursor.skip(COMMAND_IN_STEP);
        const command = cursor.take();
        cursor.skip(parts - COMMAND_IN_STEP - 1);
        return command;
      });
    }
    cursor.skip();
  }
  return [];
}

/**
 * Refuses what decoders could read in different ways. A key given twice, like any longer encoding,
 * makes the bytes longer than their value's. So does a whole float, which is allowed for.
 */
export function checkEncoding(bytes: Uint8Array, value: unknown): void {
  const cursor = new Cursor(bytes);
  cursor.skip();
  const spare = cursor.floats.reduce(
    (sum, at) => sum + FLOAT_BYTES - encode(decode(bytes.subarray(at, at + FLOAT_BYTES))).length,
    0,
  );
  if (encode(value).length + spare !== bytes.length) throw new Discrepancy('encoding');
}
