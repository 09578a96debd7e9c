/**
 * Checks an export in the browser: steps 1 to 6 of docs/audit.md, then each game's own check,
 * and last what tournaments say of their games.
 * Every stage is a generator, so that a large file leaves the page time to breathe.
 */

import { Refusal } from '../api/http';
import { checkGame } from './chain';
import type { Check } from './check';
import { readContents } from './contents';
import { checkLedger, sealedGames, type Trust } from './ledger';
import type { Report } from './report';
import { checkTournaments } from './tournaments';

const SLICE_MS = 25;
/** Reading the frames takes about this share of the whole time. */
const READING_SHARE = 0.1;

export interface Auditor {
  trust: Trust;
  checkOf(gameId: string): Promise<Check | null>;
  /** Hears the share that is done, from 0 to 1. */
  onProgress?: (share: number) => void;
  signal?: AbortSignal;
}

export async function verify(file: Uint8Array, auditor: Auditor): Promise<Report> {
  const report: Report = {
    findings: [],
    games: [],
    whole: false,
    signer: null,
    extendsReceipt: false,
    unended: [],
    struck: new Set(),
    restorations: 0,
    unchecked: [],
  };
  let share = 0;
  let restedAt = performance.now();

  async function run<T>(stage: Generator<number, T>, count: (bytes: number) => void): Promise<T> {
    for (let step = stage.next(); ; step = stage.next()) {
      if (step.done) return step.value;
      count(step.value);
      if (performance.now() - restedAt < SLICE_MS) continue;
      auditor.onProgress?.(share);
      await new Promise((resolve) => setTimeout(resolve));
      auditor.signal?.throwIfAborted();
      restedAt = performance.now();
    }
  }

  const read = (bytes: number) => (share = (READING_SHARE * bytes) / file.length);
  const checked = (bytes: number) => (share += ((1 - READING_SHARE) * bytes) / file.length);

  const contents = await run(readContents(file, report), read).catch((error: unknown) => {
    if (auditor.signal?.aborted || error instanceof Refusal) throw error;
    throw new Refusal('damaged_log');
  });
  if (!contents) return report;
  await run(checkLedger(contents, auditor.trust, report), checked);
  const games = sealedGames(contents.leaves, report);
  for (const game of games)
    await run(checkGame(game, await auditor.checkOf(game.id), report), checked);
  await run(checkTournaments(games, report), checked);
  return { ...report, games };
}
