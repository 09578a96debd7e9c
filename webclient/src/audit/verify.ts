/**
 * Checks an export in the browser, by the list in docs/audit.md.
 * Every stage is a generator, so that a large file leaves the page time to breathe.
 */

import { Refusal } from '../api/http';
import { checkBoards } from './boards';
import { checkChain } from './chain';
import type { Check } from './check';
import { readContents } from './contents';
import { Credits } from './credits';
import { checkLedger, type Trust } from './ledger';
import { replay } from './replay';
import { newReport, type Report } from './report';
import { Sealing } from './sealing';
import { slicer } from './slices';
import { checkTournaments, isTournament, TOURNAMENTS } from './tournaments';

const SLICE_MS = 25;
/** Reading the frames takes about this share of the whole time. */
const READING_SHARE = 0.1;

export interface Auditor {
  trust: Trust;
  /** Takes the id of a game, or the name of a leaderboard. */
  checkOf(id: string): Promise<Check | null>;
  /** Hears the share that is done, from 0 to 1. */
  onProgress?: (share: number) => void;
  signal?: AbortSignal;
}

export async function verify(file: Uint8Array, auditor: Auditor): Promise<Report> {
  const report = newReport();
  let share = 0;
  const run = slicer(SLICE_MS, auditor.signal, () => auditor.onProgress?.(share));

  const read = (bytes: number) => (share = (READING_SHARE * bytes) / file.length);
  // Each record is checked twice: as a link of its chain, and by its game.
  const checked = (bytes: number) => (share += ((1 - READING_SHARE) * bytes) / file.length / 2);

  const contents = await run(readContents(file, report), read).catch((error: unknown) => {
    if (auditor.signal?.aborted || error instanceof Refusal) throw error;
    throw new Refusal('damaged_log');
  });
  if (!contents) return report;
  await run(checkLedger(contents, auditor.trust, report), checked);
  const [sealing, credits] = [new Sealing(contents.leaves, report), new Credits()];
  report.games = [...sealing.games.values()];
  for (const game of sealing.games.values()) {
    if (isTournament(game.id)) {
      await run(checkChain(game, TOURNAMENTS, sealing, report), checked);
      continue;
    }
    const check = await auditor.checkOf(game.id);
    const opening = await run(checkChain(game, check ?? {}, sealing, report), checked);
    if (!opening) continue;
    if (!check?.rules.includes(opening.rules)) report.unchecked.push(game.id);
    else await run(replay(game, opening, check, credits, report), checked);
  }
  credits.check(report);
  await run(checkTournaments(sealing, report), checked);
  const boards = contents.boards.map(async (shown) => {
    const rule = (await auditor.checkOf(shown.board))?.boards?.[shown.board];
    return { shown, rule };
  });
  await run(checkBoards(await Promise.all(boards), sealing, report), checked);
  return report;
}
