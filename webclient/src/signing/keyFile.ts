/** The file that carries a secret key to another device. */

import * as v from 'valibot';
import { Refusal } from '../api/http';
import { SigningKey } from './key';

const KIND = 'ludolog-secret-key';
const FORMAT = 1;
export const LARGEST_KEY_FILE = 4096;

const hex = v.pipe(v.string(), v.regex(/^[0-9a-f]{64}$/));
const Head = v.object({ kind: v.literal(KIND), format: v.optional(v.unknown()) });
const Body = v.object({ format: v.literal(FORMAT), player: v.string(), key: hex, secret: hex });

export function writeKeyFile(player: string, key: SigningKey): string {
  const fields = { kind: KIND, format: FORMAT, player, key: key.public, secret: key.secret };
  return `${JSON.stringify(fields, null, 2)}\n`;
}

const refusal = (reason: string) => new Refusal('bad_file', reason, { reason });

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw refusal(text.includes(KIND) ? 'damaged_key_file' : 'not_a_key_file');
  }
}

/** Returns the secret. */
export async function readKeyFile(file: Blob, player: string): Promise<string> {
  if (!file.size) throw refusal('empty_file');
  if (file.size > LARGEST_KEY_FILE) throw refusal('large_key_file');
  const fields = parsed(await file.text());
  if (!v.is(Head, fields)) throw refusal('not_a_key_file');
  if (Number(fields.format) > FORMAT) throw refusal('newer_key_file');
  if (!v.is(Body, fields) || new SigningKey(fields.secret).public !== fields.key)
    throw refusal('damaged_key_file');
  if (fields.player !== player) throw refusal('key_of_another');
  return fields.secret;
}
