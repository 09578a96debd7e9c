/** The latest checkpoint that this browser has seen. Every later history must extend it. */

import * as v from 'valibot';
import { apiUrl, get, request } from '../api/http';
import type { Witness } from '../audit/continuity';
import { askToPersist } from './lockers';
import { serverPath, stored } from './stored';

const SECOND_LOOK_MS = 1500;
const note = v.fallback(v.pipe(v.string(), v.maxLength(4096)), '');

export const receipt = stored(`receipt${serverPath()}`, 1, {
  checkpoint: note,
  key: note,
  broken: v.fallback(v.nullable(v.picklist(['origin', 'restored', 'shorter', 'rewritten'])), null),
});

const getText = async (path: string) => (await request(apiUrl(path), { cache: 'no-store' })).text();

const server: Witness = {
  proof: async (old, grown) =>
    (await get<{ proof: string[] }>('audit/consistency', { old, new: grown })).proof,
  restorations: async () =>
    (await get<{ leaves: { leaf: string }[] }>('audit/restorations')).leaves.map(
      ({ leaf }) => leaf,
    ),
};

async function compare(lastLook = false): Promise<void> {
  // Read before asking, since another tab may meanwhile keep a receipt newer than the answer.
  const kept = receipt.latest();
  if (kept.broken) return;
  const [{ continuity }, checkpoint, key] = await Promise.all([
    import('../audit/continuity'),
    getText('audit/checkpoint'),
    getText('audit/key'),
  ]);
  const found = await continuity(kept.checkpoint, { checkpoint, key }, server);
  if (found === 'nothing_new' || receipt.latest().checkpoint !== kept.checkpoint) return;
  if (found === 'newer') return receipt.change({ checkpoint, key: key.trim() });
  if (found !== 'shorter' || lastLook) {
    // From now on the receipt is evidence, and no later one can replace it.
    askToPersist();
    return receipt.change({ broken: found });
  }
  // An audit process that has only just started may not have read the whole ledger yet.
  await new Promise((resolve) => setTimeout(resolve, SECOND_LOOK_MS));
  return compare(true);
}

let turn = Promise.resolve();

/** A server that cannot be reached has contradicted nothing, so this never fails. */
export function refreshReceipt(): Promise<void> {
  return (turn = turn.then(() => compare()).catch(() => undefined));
}
