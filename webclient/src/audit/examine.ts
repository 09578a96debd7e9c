import { kindOf } from '../api/ids';
import { isBuiltIn, loadGame } from '../games/registry';
import { receipt, refreshReceipt } from '../shell/receipt';
import type { Trust } from './ledger';
import type { Report } from './report';
import { verify, type Auditor } from './verify';

type Options = Pick<Auditor, 'onProgress' | 'signal'> & Pick<Trust, 'given' | 'quorum'>;

async function checkOf(id: string) {
  if (!isBuiltIn(kindOf(id))) return null;
  return (await (await loadGame(kindOf(id))).loadCheck?.())?.check ?? null;
}

/** Verifies a file with this client's games, against the key and receipt that the browser keeps. */
export async function examine(
  file: Uint8Array,
  { given, quorum, ...options }: Options = {},
): Promise<Report> {
  if (!receipt.peek().key) await refreshReceipt();
  return verify(file, { trust: { ...receipt.peek(), given, quorum }, checkOf, ...options });
}
