/** Reads what a player typed for a bet, so that a mistake is explained in their language. */

import { highestCall, leastStake, type Bet, type Run } from './run';

export interface Mistake {
  field: keyof Bet;
  reason: 'missing' | 'notWhole' | 'outOfRange' | 'aboveScore' | 'paysNothing';
  least: number;
  most: number;
}

/** NaN unless it is a whole number. Spaces around it and full-width digits are fine. */
export function wholeNumber(typed: string): number {
  const digits = typed.normalize('NFKC').trim();
  return /^[+-]?\d+$/.test(digits) ? Number(digits) : NaN;
}

export function readBet({ table, score }: Run, typed: Record<keyof Bet, string>): Bet | Mistake {
  const bet = { number: wholeNumber(typed.number), stake: wholeNumber(typed.stake) };
  const ranges = [
    { field: 'number', least: 2, most: highestCall(table) },
    { field: 'stake', least: 1, most: score },
  ] as const;
  for (const range of ranges) {
    const value = bet[range.field];
    if (!typed[range.field].trim()) return { ...range, reason: 'missing' };
    if (Number.isNaN(value)) return { ...range, reason: 'notWhole' };
    if (range.field === 'stake' && value > score) return { ...range, reason: 'aboveScore' };
    if (value < range.least || value > range.most) return { ...range, reason: 'outOfRange' };
  }
  const least = leastStake(table, bet.number);
  return bet.stake < least ? { field: 'stake', reason: 'paysNothing', least, most: score } : bet;
}
