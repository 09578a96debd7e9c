/** Whether a server's history still extends a receipt. */

import { Refusal } from '../api/http';
import { parseCheckpoint } from './checkpoint';
import { fromBase64 } from './hashes';
import { isPrefix } from './merkle';

export type Break = 'origin' | 'shorter' | 'rewritten';

/** `newer` makes a better receipt. With `nothing_new` the kept one stays, and nothing is wrong. */
export type Continuity = 'newer' | 'nothing_new' | Break;

export async function continuity(
  receipt: string,
  offered: { checkpoint: string; key: string },
  askProof: (old: number, grown: number) => Promise<string[]>,
): Promise<Continuity> {
  const [kept, fresh] = [receipt, offered.checkpoint].map(parseCheckpoint);
  // What is not signed is no statement of the server's: a captive portal may have sent it.
  if (!fresh?.isSignedBy(offered.key)) return 'nothing_new';
  if (!kept) return 'newer';
  if (kept.origin !== fresh.origin) return 'origin';

  // One of several audit processes may trail, so a shorter checkpoint alone proves nothing.
  const [short, long] = fresh.size < kept.size ? [fresh, kept] : [kept, fresh];
  let proof: string[] = [];
  try {
    if (short.size < long.size) proof = await askProof(short.size, long.size);
  } catch (error) {
    if (error instanceof Refusal && error.code === 'wrong_state') return 'shorter';
    throw error;
  }
  if (!isPrefix(short, long, proof.map(fromBase64))) return 'rewritten';
  return long === fresh ? 'newer' : 'nothing_new';
}
