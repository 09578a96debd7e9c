/** The ways in which a net comes to be the open one. Whatever fails leaves the open net alone. */

import { signal } from '@preact/signals';
import { Refusal } from '../../api/http';
import { fetchExample, fetchSaved, readNet } from '../api';
import { openNet } from '../desk/keeping';
import { complain } from '../desk/notice';
import { positioned } from '../layout/positioning';
import { translated } from '../text/examples';
import { explainRefusal } from '../text/refusals';
import { text } from '../text/text';

const MOST_BYTES = 8 * 2 ** 20;

export const opening = signal(false);

async function attempt(name: string, open: () => Promise<void>): Promise<void> {
  opening.value = true;
  try {
    await open();
  } catch (error) {
    complain(text().notOpened(name, explainRefusal(error)));
  }
  opening.value = false;
}

export const openExample = (id: string) =>
  attempt(id, async () => openNet(await positioned(translated(await fetchExample(id)))));

export const openSaved = (netId: string, name: string) =>
  attempt(name || text().untitled, async () => {
    const { entry, net } = await fetchSaved(netId);
    openNet(await positioned(net), { netId, revision: entry.revision });
  });

export const openFile = (file: File) =>
  attempt(file.name, async () => {
    if (file.size > MOST_BYTES) throw new Refusal('too_large');
    // A dropped folder looks like a file until it is read.
    const bytes = await file.arrayBuffer().catch(() => new ArrayBuffer(0));
    const net = await readNet(new Blob([bytes]));
    openNet(await positioned({ ...net, name: net.name || file.name.replace(/\.\w+$/, '') }));
  });
