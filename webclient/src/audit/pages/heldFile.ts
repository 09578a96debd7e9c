/** The file that the visitor gave to be checked. It outlives a change of page, but not a reload. */

import { signal } from '@preact/signals';
import { Refusal } from '../../api/http';
import { examine } from '../examine';
import type { Report } from '../report';

export const MOST_MEBIBYTES = 64;

interface HeldFile {
  name: string;
  progress: number;
  report?: Report;
  error?: unknown;
}

export const heldFile = signal<HeldFile | null>(null);
let checking = new AbortController();

export async function holdFile(file: File): Promise<void> {
  checking.abort();
  const { signal } = (checking = new AbortController());
  const show = (state: Partial<HeldFile>) => {
    if (!signal.aborted) heldFile.value = { name: file.name, progress: 0, ...state };
  };
  show({});
  try {
    if (file.size > MOST_MEBIBYTES * 2 ** 20) throw new Refusal('large_file');
    // A dropped folder looks like a file until it is read.
    const bytes = await file.arrayBuffer().catch(() => Promise.reject(new Refusal('foreign_file')));
    const onProgress = (progress: number) => show({ progress });
    show({ report: await examine(new Uint8Array(bytes), { onProgress, signal }) });
  } catch (error) {
    show({ error });
  }
}
