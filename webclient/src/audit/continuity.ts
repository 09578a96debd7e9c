/** Whether a server's history still extends a receipt. */

import { Refusal } from '../api/http';
import { parseCheckpoint } from './checkpoint';
import { fromBase64 } from './hashes';
import { isPrefix } from './merkle';
import { parseRestoration } from './restoration';

export type Break = 'origin' | 'restored' | 'shorter' | 'rewritten';

/** `newer` makes a better receipt. With `nothing_new` the kept one stays, and nothing is wrong. */
export type Continuity = 'newer' | 'nothing_new' | Break;

export interface Witness {
  proof(old: number, grown: number): Promise<string[]>;
  /** The leaves that say where the server was restored from a backup. */
  restorations(): Promise<string[]>;
}

export async function continuity(
  receipt: string,
  offered: { checkpoint: string; key: string },
  server: Witness,
): Promise<Continuity> {
  const [kept, fresh] = [receipt, offered.checkpoint].map(parseCheckpoint);
  // What is not signed is no statement of the server's: a captive portal may have sent it.
  if (!fresh?.isSignedBy(offered.key)) return 'nothing_new';
  if (!kept) return 'newer';
  if (kept.origin !== fresh.origin) {
    const cited = (await server.restorations())
      .map(parseRestoration)
      .find((each) => each?.origin === kept.origin);
    if (!cited) return 'origin';
    if (cited.size < kept.size) return 'restored';
  }

  // One of several audit processes may trail, so a shorter checkpoint alone proves nothing.
  const [short, long] = fresh.size < kept.size ? [fresh, kept] : [kept, fresh];
  let proof: string[] = [];
  try {
    if (short.size < long.size) proof = await server.proof(short.size, long.size);
  } catch (error) {
    if (error instanceof Refusal && error.code === 'wrong_state') return 'shorter';
    throw error;
  }
  if (!isPrefix(short, long, proof.map(fromBase64))) return 'rewritten';
  return long === fresh ? 'newer' : 'nothing_new';
}
