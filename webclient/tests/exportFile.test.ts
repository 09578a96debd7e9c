import { encode } from '@msgpack/msgpack';
import { crc32 } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { readGameEvents } from '../src/api/exportFile';

function frame(tag: string, payload: Uint8Array): Buffer {
  const word = (value: number) => Buffer.from(value.toString(16).padStart(8, '0'), 'hex');
  const body = Buffer.concat([Buffer.from(tag), word(payload.length), payload]);
  return Buffer.concat([body, word(crc32(body))]);
}

const step = (...types: string[]) => [0, null, { type: 'any' }, types.map((type) => ({ type }))];

function exported({ format = 1, records = 3 } = {}): Buffer {
  return Buffer.concat([
    Buffer.from('\x89LUDOLOG\r\n\x1a\n', 'latin1'),
    frame('H', encode({ format })),
    frame('G', encode({ game: 'any', records })),
    frame('R', encode({ steps: [step('a', 'b'), step('c')] })),
    frame('R', encode({ steps: [] })),
    frame('R', encode({ steps: [step('d')] })),
    frame('E', new Uint8Array(32)),
  ]);
}

describe('reading an export', () => {
  test('gives the events of all steps in order', () => {
    expect(readGameEvents(exported()).map(({ type }) => type)).toEqual(['a', 'b', 'c', 'd']);
  });

  test('notices any changed byte', () => {
    for (const index of exported().keys()) {
      const file = exported();
      file[index] ^= 0x10;
      expect(() => readGameEvents(file), `byte ${index}`).toThrow('damaged');
    }
  });

  test('notices a cut at any length', () => {
    for (const length of exported().keys()) {
      expect(() => readGameEvents(exported().subarray(0, length))).toThrow('damaged');
    }
  });

  test('names the cause', () => {
    expect(() => readGameEvents(Buffer.from('<html>'))).toThrow('not an export');
    expect(() => readGameEvents(exported({ records: 4 }))).toThrow('records are missing');
    expect(() => readGameEvents(exported({ format: 2 }))).toThrow('newer format');
  });
});
