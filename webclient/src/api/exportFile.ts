/** Reads the frames and records of an export; see docs/audit.md. Judging them is for src/audit. */

import { decode } from '@msgpack/msgpack';
import CRC32 from 'crc-32';
import { Refusal } from './http';
import type { Tagged } from './types';

export const MAGIC = Uint8Array.of(0x89, 0x4c, 0x55, 0x44, 0x4f, 0x4c, 0x4f, 0x47, 13, 10, 26, 10);
const FORMATS = [1, 2];
const HEAD_BYTES = 5;
const CRC_BYTES = 4;

export type Step = [time: number, actor: string | null, command: Tagged, events: Tagged[]];

/** `signer` is the place of a `key` note among those of the log; see docs/signatures.md. */
export type Note =
  | ['required']
  | ['key', player: string, key: Uint8Array]
  | ['contribution', signer: number, promise: boolean, value: Uint8Array]
  | ['request', signer: number, sent: Uint8Array, value: Uint8Array]
  | ['inputs', signer: number, first: number, end: number, value: Uint8Array];

export interface Score {
  board: string;
  value: number;
  cost: number;
  rivals?: string[];
}

export interface Standing {
  player_id: string | null;
  bot: boolean;
  place?: number | null;
  stats?: Record<string, number> | null;
  score?: Score | null;
}

export interface Summary {
  mode: string;
  status: string;
  public: boolean;
  capacity: number;
  players: Standing[];
}

export interface LogRecord {
  format: number;
  game: string;
  number: number;
  previous: Uint8Array;
  time: number;
  version: number;
  claim: number;
  opening: { rules: number; seed: Uint8Array; commitment: Uint8Array } | null;
  steps: Step[];
  command_id: Uint8Array | null;
  notes?: Note[];
  summary: Summary | null;
}

export interface Frame {
  tag: string;
  payload: Uint8Array;
  /** Where the frame starts and ends in the file. */
  start: number;
  end: number;
  /** Whether its CRC holds. */
  intact: boolean;
}

/** Every frame up to and including the closing one. */
export function* frames(file: Uint8Array): Generator<Frame> {
  if (!file.length) throw new Refusal('empty_file');
  if (file.subarray(0, MAGIC.length).some((byte, index) => byte !== MAGIC[index])) {
    throw new Refusal('foreign_file');
  }
  const numbers = new DataView(file.buffer, file.byteOffset, file.byteLength);
  for (let start = MAGIC.length; start + HEAD_BYTES <= file.length;) {
    const crcAt = start + HEAD_BYTES + numbers.getUint32(start + 1);
    const end = crcAt + CRC_BYTES;
    if (end > file.length) break;
    const tag = String.fromCharCode(file[start]);
    const payload = file.subarray(start + HEAD_BYTES, crcAt);
    const intact = CRC32.buf(file.subarray(start, crcAt)) === numbers.getInt32(crcAt);
    if (
      intact &&
      tag === 'H' &&
      !FORMATS.includes((decode(payload) as { format: number }).format)
    ) {
      throw new Refusal('newer_log');
    }
    yield { tag, payload, start, end, intact };
    if (tag === 'E') return;
    start = end;
  }
  throw new Refusal('cut_log');
}

export const readRecord = (stored: Uint8Array): LogRecord => decode(stored) as LogRecord;

/** The records of an export that holds one game. It catches damage in transit, and no more. */
export function readGame(file: Uint8Array): LogRecord[] {
  const records: LogRecord[] = [];
  let promised = 0;
  for (const { tag, payload, intact } of frames(file)) {
    if (!intact) throw new Refusal('damaged_log');
    if (tag === 'G') promised = (decode(payload) as { records: number }).records;
    if (tag === 'R') records.push(readRecord(payload));
  }
  if (!records.length || records.length !== promised) throw new Refusal('damaged_log');
  return records;
}

export function eventsOf(records: LogRecord[]): Tagged[] {
  return records.flatMap(({ steps }) => steps.flatMap(([, , , events]) => events));
}
