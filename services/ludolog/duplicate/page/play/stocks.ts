import { useMemo } from 'preact/hooks';
import { laidBy } from '../rules/board';
import { stocksOf, type Stock } from '../rules/stock';
import type { View } from '../wire';

export const useStocks = ({ lexicon, options, turns }: View): Stock[] =>
  useMemo(() => stocksOf(lexicon.language, options.formula, turns), [turns.length]);

export function latestSquares({ turns }: View, stocks: Stock[]): number[] {
  const placed = turns.at(-1)?.placed;
  return placed
    ? [...laidBy(stocks[turns.length - 1].board, placed.coord, placed.word).keys()]
    : [];
}
