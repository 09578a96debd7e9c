/**
 * Reads an export; see docs/log-format.md. It catches damage in transit. Checking the hash chain
 * and the rules is the work of `ludolog verify`.
 */

import { decode } from '@msgpack/msgpack';
import CRC32 from 'crc-32';
import { Refusal } from './http';
import type { Tagged } from './types';

const MAGIC = [0x89, 0x4c, 0x55, 0x44, 0x4f, 0x4c, 0x4f, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];
const FORMAT = 1;
const HEAD_BYTES = 5;
const CRC_BYTES = 4;

interface LogRecord {
  steps: [time: number, actor: string | null, command: Tagged, events: Tagged[]][];
}

const damaged = (cause: string) => new Refusal('damaged_log', `The log is damaged: ${cause}.`);

function* frames(file: Uint8Array): Generator<[tag: string, payload: Uint8Array]> {
  const numbers = new DataView(file.buffer, file.byteOffset, file.byteLength);
  for (let start = MAGIC.length; start + HEAD_BYTES <= file.length;) {
    const end = start + HEAD_BYTES + numbers.getUint32(start + 1);
    if (end + CRC_BYTES > file.length) return;
    if (CRC32.buf(file.subarray(start, end)) !== numbers.getInt32(end)) {
      throw damaged(`the frame at byte ${start} fails its checksum`);
    }
    yield [String.fromCharCode(file[start]), file.subarray(start + HEAD_BYTES, end)];
    start = end + CRC_BYTES;
  }
}

/** The events of an export that holds one game, in order. */
export function readGameEvents(file: Uint8Array): Tagged[] {
  if (MAGIC.some((byte, index) => file[index] !== byte)) throw damaged('it is not an export');
  const records: LogRecord[] = [];
  let promised = 0;
  for (const [tag, payload] of frames(file)) {
    if (tag === 'H' && (decode(payload) as { format: number }).format !== FORMAT) {
      throw new Refusal('newer_log', 'The log has a newer format than this page reads.');
    }
    if (tag === 'G') promised = (decode(payload) as { records: number }).records;
    if (tag === 'R') records.push(decode(payload) as LogRecord);
    if (tag === 'E') {
      if (!records.length || records.length !== promised) throw damaged('records are missing');
      return records.flatMap(({ steps }) => steps.flatMap(([, , , events]) => events));
    }
  }
  throw damaged('it is cut short');
}
