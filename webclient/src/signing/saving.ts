/** Saving an account's evidence and secret key to files. */

import { receipt, refreshReceipt } from '../shell/receipt';
import { saveFile } from '../ui/saveFile';
import { recognised } from './accountKeys';
import { writeEvidenceFiles, type Dossier } from './evidenceFile';
import { evidenceOf, keptGames } from './journal';
import { writeKeyFile } from './keyFile';
import { keyringOf } from './keyring';
import { PATIENCE_MS, within } from './waiting';

export async function saveEvidence(player: string): Promise<void> {
  // Evidence is needed most when the server does not answer.
  await within(PATIENCE_MS, refreshReceipt());
  const games: Dossier['games'] = [];
  for (const { game } of await keptGames(player)) {
    const evidence = await evidenceOf(player, game);
    if (evidence) games.push([game, evidence]);
  }
  const [{ own, vouched }, { key, checkpoint }] = [recognised.latest(), receipt.latest()];
  const keys = [...new Set([...own, ...vouched])];
  const receipts = checkpoint ? [checkpoint] : [];
  const dossier = { player, keys, serverKey: key, receipts, games };
  for (const [index, file] of writeEvidenceFiles(dossier).entries())
    saveFile(file, `ludolog-evidence${index ? `-${index + 1}` : ''}.json`);
}

export async function saveKey(player: string): Promise<void> {
  saveFile(writeKeyFile(player, await keyringOf(player).load()), 'ludolog-secret-key.json');
}
