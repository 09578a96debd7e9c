import { isBuiltIn, kindOf, loadGame } from '../games/registry';
import { receipt, refreshReceipt } from '../shell/receipt';
import type { Report } from './report';
import { verify, type Auditor } from './verify';

async function checkOf(gameId: string) {
  if (!isBuiltIn(kindOf(gameId))) return null;
  return (await (await loadGame(kindOf(gameId))).loadCheck?.())?.check ?? null;
}

/** Verifies a file with this client's games, against the key and receipt that the browser keeps. */
export async function examine(
  file: Uint8Array,
  options: Pick<Auditor, 'onProgress' | 'signal'> = {},
): Promise<Report> {
  if (!receipt.peek().key) await refreshReceipt();
  return verify(file, { trust: receipt.peek(), checkOf, ...options });
}
