/** The form of a record, as docs/log-format.md gives it. */

import * as v from 'valibot';
import type { LogRecord } from '../api/exportFile';
import { PLAYER_ID } from '../api/types';
import { Discrepancy, isMap } from './check';
import { checkEncoding } from './encoding';

export const NEWEST_FORMAT = 2;
const LARGEST_RECORD = 256 * 1024;

const whole = v.pipe(v.number(), v.integer());
const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const player = v.pipe(v.string(), v.regex(PLAYER_ID));
const bytes = v.instance(Uint8Array);
const sized = (length: number) => v.pipe(bytes, v.length(length));
const signature = sized(64);
const message = v.custom((value) => isMap(value) && typeof value.type === 'string');

const score = v.strictObject({
  board: v.string(),
  value: whole,
  cost: whole,
  rivals: v.optional(v.array(v.string())),
});

const standing = v.strictObject({
  player_id: v.nullable(v.string()),
  bot: v.boolean(),
  place: v.nullable(whole),
  stats: v.nullable(v.record(v.string(), whole)),
  score: v.nullable(score),
});

const summary = v.strictObject({
  mode: v.string(),
  status: v.picklist(['waiting', 'playing', 'finished', 'abandoned', 'ongoing']),
  public: v.boolean(),
  capacity: whole,
  players: v.array(standing),
});

const note = v.union([
  v.strictTuple([v.literal('required')]),
  v.strictTuple([v.literal('key'), player, sized(32)]),
  v.strictTuple([v.literal('contribution'), count, v.boolean(), signature]),
  v.strictTuple([v.literal('request'), count, bytes, signature]),
  v.strictTuple([v.literal('inputs'), count, count, count, signature]),
]);

const RECORD = v.strictObject({
  format: v.picklist([1, NEWEST_FORMAT]),
  game: v.string(),
  number: count,
  previous: bytes,
  time: count,
  version: count,
  claim: count,
  opening: v.nullable(v.strictObject({ rules: whole, seed: bytes, commitment: bytes })),
  command_id: v.nullable(bytes),
  summary: v.nullable(summary),
  notes: v.optional(v.array(note)),
  steps: v.array(v.strictTuple([count, v.nullable(player), message, v.array(message)])),
});

export function checkForm(record: LogRecord, stored: Uint8Array): void {
  const { issues } = v.safeParse(RECORD, record, { abortEarly: true });
  if (issues) throw new Discrepancy('form').with({ field: v.getDotPath(issues[0]) ?? undefined });
  if (record.format === 1 && record.notes?.length) {
    throw new Discrepancy('form').with({ field: 'notes' });
  }
  if (stored.length > LARGEST_RECORD) throw new Discrepancy('form');
  checkEncoding(stored, record);
}
