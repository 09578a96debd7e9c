import { encode } from '@msgpack/msgpack';
import { describe, expect, test } from 'vitest';
import { eventsOf, readGame } from '../src/api/exportFile';
import { frame } from './audit/forgery';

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
    expect(eventsOf(readGame(exported())).map(({ type }) => type)).toEqual(['a', 'b', 'c', 'd']);
  });

  test('notices any changed byte', () => {
    for (const index of exported().keys()) {
      const file = exported();
      file[index] ^= 0x10;
      expect(() => readGame(file), `byte ${index}`).toThrow(/damaged|cut|foreign/);
    }
  });

  test('notices a cut at any length', () => {
    for (const length of exported().keys()) {
      expect(() => readGame(exported().subarray(0, length))).toThrow(
        length ? 'cut_log' : 'empty_file',
      );
    }
  });

  test('names the cause', () => {
    expect(() => readGame(Buffer.from('<html>'))).toThrow('foreign_file');
    expect(() => readGame(exported({ records: 4 }))).toThrow('damaged_log');
    expect(() => readGame(exported({ format: 3 }))).toThrow('newer_log');
  });
});
