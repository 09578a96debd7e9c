/** Checks one game of this server, which can be asked for what its log lacks. */

import { fetchLog } from '../api/games';
import { get } from '../api/http';
import { receipt } from '../shell/receipt';
import { parseCheckpoint } from './checkpoint';
import { examine } from './examine';
import { fromBase64 } from './hashes';
import { isPrefix } from './merkle';
import type { Report } from './report';
import type { Quorum } from './witnesses';

/** Whether two checkpoints are of one history. Null if the server gives no proof to go by. */
async function agree(notes: string[]): Promise<boolean | null> {
  const heads = notes.flatMap((note) => parseCheckpoint(note) ?? []);
  const [short, long] = heads.sort((one, other) => one.size - other.size);
  if (heads.length < 2 || short.origin !== long.origin) return null;
  const span = { old: short.size, new: long.size };
  const answer = await get<{ proof: string[] }>('audit/consistency', span).catch(() => null);
  return answer && isPrefix(short, long, answer.proof.map(fromBase64));
}

export async function examineServed(game: string, quorum: Quorum): Promise<Report> {
  const report = await examine(await fetchLog(game), { quorum });
  const { games, findings, leftOut } = report;
  // A sound log of some other game must not pass for the one that was asked for.
  if (!games.some(({ id }) => id === game) && !findings.some((each) => each.game === game)) {
    findings.push({ game, what: 'missing' });
  }
  if (!leftOut.receipts.length) return report;
  const holds = await agree([receipt.peek().checkpoint, report.checkpoint]);
  if (holds === null) return report;
  leftOut.receipts = [];
  if (holds) report.extended.push('kept');
  else findings.push({ what: 'receipt' });
  return report;
}
