/** The ways in which a net comes to be the open one. Whatever fails leaves the open net alone. */

import { batch, signal } from '@preact/signals';
import { Refusal } from '../../api/http';
import { explain } from '../../i18n/shell';
import { ask } from '../../ui/Question';
import { fetchExample, fetchSaved, readNet } from '../api';
import { changed, history, original, part, savedAs, viewPart, type SavedAs } from '../desk/desk';
import { handovers, openNet } from '../desk/keeping';
import { complain } from '../desk/notice';
import { positioned } from '../layout/positioning';
import { LONGEST_NAME, type Net } from '../net/net';
import { exampleName, isForeignExample, translated } from '../text/examples';
import { text } from '../text/text';

const MOST_MEBIBYTES = 8;

export const opening = signal(false);
let attempts = 0;

/** What comes late is dropped: another net has been asked for since, or someone else is here. */
async function attempt(name: string, fetch: () => Promise<{ net: Net; saved?: SavedAs }>) {
  const [turn, handover] = [++attempts, handovers.value];
  const isWanted = () => turn === attempts && handover === handovers.value;
  opening.value = true;
  try {
    const { net, saved } = await fetch();
    const drawn = await positioned(net);
    if (isWanted()) await openNet(drawn, saved);
  } catch (error) {
    if (isWanted()) complain(text().notOpened(name, explain(error)));
  }
  if (turn === attempts) opening.value = false;
}

export const openExample = (id: string, name = id) =>
  attempt(name, async () => ({ net: translated(await fetchExample(id)) }));

/** An example that is still as it came follows a change of language. */
export function retranslateExample(): void {
  const { present } = history.value;
  if (changed.value || savedAs.value || !isForeignExample(present)) return;
  const viewed = part.value;
  batch(() => {
    original.value = translated(present);
    history.value = { ...history.value, present: original.value };
    viewPart(viewed && exampleName(viewed));
  });
}

export const openSaved = (netId: string, name: string) =>
  attempt(name || text().untitled, async () => {
    const { entry, net } = await fetchSaved(netId);
    return { net, saved: { netId, revision: entry.revision } };
  });

/** A file that uses what a plain net lacks is refused, unless the user asks for its skeleton. */
async function readOrOfferSkeleton(bytes: Blob): Promise<Net> {
  try {
    return await readNet(bytes);
  } catch (error) {
    if (!(error instanceof Refusal) || error.detail.problem !== 'unsupported') throw error;
    const why = `${explain(error)} ${text().skeletonOffer}`;
    if (!(await ask({ action: text().openSkeleton, why }))) throw error;
    return readNet(bytes, { skeleton: true });
  }
}

export const openFile = (file: File) =>
  attempt(file.name, async () => {
    if (file.size > MOST_MEBIBYTES * 2 ** 20) {
      const facts = { reason: 'net_file_too_large', mib: String(MOST_MEBIBYTES) };
      throw new Refusal('too_large', undefined, facts);
    }
    // A dropped folder looks like a file until it is read.
    const bytes = await file.arrayBuffer().catch(() => new ArrayBuffer(0));
    const net = await readOrOfferSkeleton(new Blob([bytes]));
    // In the name, the label also reaches the list of saved nets and a downloaded file.
    const label = net.skeleton ? ` (${text().skeleton})` : '';
    const name = [...(net.name || file.name.replace(/\.\w+$/, ''))];
    return { net: { ...net, name: name.slice(0, LONGEST_NAME - label.length).join('') + label } };
  });
