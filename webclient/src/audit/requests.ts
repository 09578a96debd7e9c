/** Whether a request as it was sent is the command that was logged. Either may leave out defaults. */

import { decode } from '@msgpack/msgpack';
import type { Tagged } from '../api/types';
import { insist, isMap, type Particulars } from './check';
import { checkEncoding } from './encoding';

/** `value`, with what it lacks of `usual` at any depth. */
function filled(value: unknown, usual: unknown): unknown {
  if (value === undefined) return usual;
  if (Array.isArray(value) && Array.isArray(usual)) {
    return value.map((item, index) => filled(item, usual[index]));
  }
  if (!isMap(value) || !isMap(usual)) return value;
  const keys = Object.keys({ ...usual, ...value });
  return Object.fromEntries(keys.map((key) => [key, filled(value[key], usual[key])]));
}

const countValues = (value: unknown): number =>
  typeof value === 'object' && value
    ? Object.values(value).reduce((sum: number, part) => sum + countValues(part), 0)
    : Number(value !== null && value !== undefined);

/**
 * Without the type's defaults, whatever only one of the two has is taken for a default, since an
 * honest log must never be accused. Returns false if a value was so taken on trust.
 */
export function checkSent(
  bytes: Uint8Array,
  logged: Tagged,
  defaults: object | undefined,
  about: Particulars,
): boolean {
  const sent = decode(bytes);
  checkEncoding(bytes, sent);
  insist('request', (sent as Tagged).type, logged.type, about);
  const whole = filled(sent, defaults ?? logged);
  insist('request', whole, filled(logged, defaults ?? sent), about);
  return !!defaults || [sent, logged].every((each) => countValues(each) === countValues(whole));
}
