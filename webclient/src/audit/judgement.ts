import type { Report } from './report';
import { isTournament } from './tournaments';

/** Why a file with no problem is not confirmed all the same. */
export type Doubt = 'noGame' | 'unknownKey' | 'brokenReceipt' | 'noMove' | 'openReceipt';

/** How many of its games were played again. */
export const gamesChecked = ({ games, unchecked }: Report): number =>
  games.filter(({ id }) => !isTournament(id)).length -
  unchecked.filter((id) => !isTournament(id)).length;

/** `isBroken` says that the server's ledger has stopped extending the browser's receipt. */
export function judge(report: Report, isBroken: boolean): 'sound' | 'unsound' | Doubt {
  if (report.findings.length) return 'unsound';
  if (!report.games.length) return 'noGame';
  if (report.signer !== 'given' && report.signer !== 'pinned') return 'unknownKey';
  if (isBroken && report.isFromHere && !report.extended.includes('kept')) return 'brokenReceipt';
  if (!gamesChecked(report)) return 'noMove';
  return report.leftOut.receipts.includes('given') ? 'openReceipt' : 'sound';
}
