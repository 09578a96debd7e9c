/** Adding a word list; see docs/lexicons.md. */

import { apiUrl, Refusal, requestJson } from '@webclient/api/http';
import { lexiconPath, type ListedLexicon } from '../routes';
import type { Language } from '../wire';
import type { en } from './text/en';

const LARGEST_MIB = 64;
const LARGEST_UPLOAD_MIB = 8;
/** The server takes up to 50 s to read a list, and a repeat would only start it again. */
const PATIENCE_MS = 75_000;
const PACKED = ['31,139', '80,75'];

export interface Example {
  line: number;
  text: string;
}

export interface AddedLexicon {
  lexicon: ListedLexicon;
  dropped: { cause: keyof typeof en.causes; count: number; examples: Example[] }[];
  definitions: number;
  first_definition: Example | null;
}

const refused = (reason: string, most?: number) =>
  new Refusal('bad_file', '', { reason, most: most?.toString() });

/** Text shrinks to a quarter, so that it arrives in time over a slow line too. */
async function packed(file: Blob): Promise<Blob> {
  const start = new Uint8Array(await file.slice(0, 2).arrayBuffer());
  const bytes = file.stream();
  const isPacked = PACKED.includes(start.join());
  return new Response(isPacked ? bytes : bytes.pipeThrough(new CompressionStream('gzip'))).blob();
}

export async function addLexicon(
  name: string,
  file: Blob,
  query: { language: Language; replaces?: string },
): Promise<AddedLexicon> {
  if (file.size > LARGEST_MIB * 2 ** 20) throw refused('large_word_list', LARGEST_MIB);
  const body = await packed(file).catch(() => {
    throw refused('unreadable_list');
  });
  if (body.size > LARGEST_UPLOAD_MIB * 2 ** 20) throw refused('list_too_rich');
  const url = apiUrl(lexiconPath(name), query);
  return requestJson(url, { method: 'POST', body, onceWithinMs: PATIENCE_MS });
}
