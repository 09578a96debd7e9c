import type { Mark } from '../club/wire';
import type { Result, Turn, View } from '../wire';

export const SOLO_BONUS = 10;

/** Whether it is from an arbitrated table. */
export const isMark = (result: Result): result is Mark => result.points !== undefined;

/** The warning that comes by itself from a wrong claim. */
export const isMiscounted = (mark: Mark): mark is Mark & { claimed: number } =>
  mark.warning === 'wrong_score' && mark.claimed !== undefined && mark.claimed !== mark.score;

export const totalOf = (results: Result[]): number =>
  results.reduce((sum, it) => sum + (it.points ?? it.score + (it.solo ? SOLO_BONUS : 0)), 0);

export const topsOf = (turns: Turn[]): number => turns.reduce((sum, { top }) => sum + top, 0);

/** In hundredths, rounded down, so that 100 % is never a near miss. */
export const percentOf = (total: number, tops: number): number =>
  tops ? Math.floor((total * 10_000) / tops) : 0;

/** A slip may have only a score, and may beat the word that an arbiter has placed. */
export const isTop = ({ move, by, unknown, score }: Result, { top }: Pick<Turn, 'top'>): boolean =>
  (move !== null || by !== undefined) && !unknown.length && score >= top;

/** Whether the last move awaits slips. Those that a finished game lacks will never come. */
export const awaitsSlips = ({ status, missing }: View): boolean =>
  status !== 'finished' && !!missing.at(-1)?.length;
