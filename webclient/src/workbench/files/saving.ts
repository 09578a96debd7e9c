/** Saving to the player's account, and to a file. */

import { batch } from '@preact/signals';
import { Refusal } from '../../api/http';
import { saveNew, saveOver, type Entry, type Format } from '../api';
import { net, openings, original, savedAs } from '../desk/desk';
import { tell } from '../desk/notice';
import type { Net } from '../net/net';
import { text } from '../text/text';

const LONGEST_FILE_NAME = 80;
const DOWNLOAD_MS = 60_000;

export const isRefusal = (error: unknown, code: string): error is Refusal =>
  error instanceof Refusal && error.code === code;

/** A net that was deleted meanwhile, or is another player's, is saved anew. */
function store(sent: Net, over: typeof savedAs.value): Promise<Entry> {
  if (!over) return saveNew(sent);
  return saveOver(over.netId, over.revision, sent).catch((error: unknown) => {
    if (isRefusal(error, 'not_found')) return saveNew(sent);
    throw error;
  });
}

/** Refused as `out_of_step` if `over` is no longer the latest revision. */
export async function saveToAccount(over: typeof savedAs.value): Promise<void> {
  const [sent, opening] = [net.value, openings.value];
  const entry = await store(sent, over);
  batch(() => {
    tell(text().savedToAccount);
    if (openings.value !== opening) return;
    savedAs.value = { netId: entry.net_id, revision: entry.revision };
    original.value = sent;
  });
}

export function download(contents: string, format: Format, name = net.value.name): void {
  const stem = name.replace(/[^\p{L}\p{N} _-]+/gu, ' ').trim();
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([contents], { type: 'application/octet-stream' }));
  link.download = `${stem.slice(0, LONGEST_FILE_NAME) || 'net'}.${format}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_MS);
}
