/** The texts that come with a log: a server's key, a receipt, and the names of `export --names`. */

import * as v from 'valibot';
import { PLAYER_ID } from '../api/types';
import { parseCheckpoint, parseKey } from './checkpoint';

const NAMES = v.record(v.pipe(v.string(), v.regex(PLAYER_ID)), v.nullable(v.string()));
/** Of a receipt or a key, in characters. */
const LONGEST_NOTE = 16 * 1024;
const BODY_LINES = 3;

export type Names = v.InferOutput<typeof NAMES>;
export type Companion = { key: string } | { receipt: string } | { names: Names };

/** Without the spaces, line ends and quotes that a key gathers on its way. */
export const tidyKey = (text: string): string => text.replace(/[\s"']/g, '');

/** Editors and mail change line ends, spaces and the dash. None of that is signed. */
function tidyReceipt(text: string): string {
  const lines = text.split(/[\r\n]+/).flatMap((line) => (line.trim() ? [line.trim()] : []));
  const signatures = lines.splice(BODY_LINES).map((line) => line.split(/\s+/).slice(-2).join(' '));
  return [...lines, '', ...signatures.map((each) => `— ${each}`), ''].join('\n');
}

/** Null if it is none of the three. */
export function readCompanion(text: string): Companion | null {
  const names = v.safeParse(v.pipe(v.string(), v.parseJson(), NAMES), text);
  if (names.success && text.trimStart().startsWith('{')) return { names: names.output };
  if (text.length > LONGEST_NOTE) return null;
  const [key, receipt] = [tidyKey(text), tidyReceipt(text)];
  if (parseKey(key, 'server')) return { key };
  return parseCheckpoint(receipt) && { receipt };
}
