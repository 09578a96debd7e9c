/** The files that the visitor gave to be checked. They outlive a change of page, but not a reload. */

import { effect, signal } from '@preact/signals';
import { MAGIC } from '../../api/exportFile';
import { Refusal } from '../../api/http';
import { readCompanion, type Names } from '../companions';
import { examine } from '../examine';
import type { Report } from '../report';
import { quorum } from './quorum';

export const MOST_MEBIBYTES = 64;

interface HeldFile {
  name: string;
  progress: number;
  report?: Report;
  error?: unknown;
}

export const heldFile = signal<HeldFile | null>(null);
export const givenKey = signal('');
export const givenReceipt = signal<{ name: string; note: string } | null>(null);
export const givenNames = signal<{ name: string; names: Names } | null>(null);
const log = signal<{ name: string; bytes: Uint8Array } | null>(null);

effect(() => {
  if (!log.value) return;
  const { name, bytes } = log.value;
  const checking = new AbortController();
  const { signal } = checking;
  const show = (state: Partial<HeldFile>) => {
    if (!signal.aborted) heldFile.value = { name, progress: 0, ...state };
  };
  show({});
  const given = { key: givenKey.value, receipt: givenReceipt.value?.note ?? '' };
  const onProgress = (progress: number) => show({ progress });
  examine(bytes, { given, quorum: quorum.value, onProgress, signal }).then(
    (report) => show({ report }),
    (error: unknown) => show({ error }),
  );
  return () => checking.abort();
});

/** Unlike `File.text`, a reader follows the mark that a file in UTF-16 starts with. */
const textOf = (file: File) =>
  new Promise<string>((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(typeof reader.result === 'string' ? reader.result : '');
    reader.readAsText(file);
  });

async function take(file: File): Promise<void> {
  const { name, size } = file;
  if (size > MOST_MEBIBYTES * 2 ** 20) throw new Refusal('large_file');
  // A dropped folder looks like a file until it is read.
  const buffer = await file.arrayBuffer().catch(() => Promise.reject(new Refusal('foreign_file')));
  const bytes = new Uint8Array(buffer);
  if (!size || bytes[0] === MAGIC[0]) return void (log.value = { name, bytes });
  const companion = readCompanion(await textOf(file));
  if (!companion) throw new Refusal('foreign_file');
  if ('key' in companion) givenKey.value = companion.key;
  else if ('receipt' in companion) givenReceipt.value = { name, note: companion.receipt };
  else givenNames.value = { name, names: companion.names };
}

let turn = Promise.resolve();

/** Takes each file for what it holds. One that is of no use leaves no verdict standing beside it. */
export function holdFiles(files: File[]): void {
  turn = turn.then(async () => {
    let refused: HeldFile | undefined;
    for (const file of files) {
      await take(file).catch(
        (error: unknown) => (refused = { name: file.name, progress: 0, error }),
      );
    }
    if (!refused) return;
    log.value = null;
    heldFile.value = refused;
  });
}
