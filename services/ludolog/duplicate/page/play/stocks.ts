import { useMemo } from 'preact/hooks';
import { laidBy } from '../rules/board';
import { stocksOf, type Stock } from '../rules/stock';
import type { View } from '../wire';

/** The same for as long as no word is placed, replaced or taken back. */
export const courseOf = ({ turns }: View): string =>
  turns.map(({ rack, placed }) => `${rack} ${placed.word} ${placed.coord}`).join();

export const useStocks = (view: View): Stock[] =>
  useMemo(
    () => stocksOf(view.lexicon.language, view.options.formula, view.turns),
    [courseOf(view)],
  );

export function latestSquares({ turns }: View, stocks: Stock[]): number[] {
  const placed = turns.at(-1)?.placed;
  return placed
    ? [...laidBy(stocks[turns.length - 1].board, placed.coord, placed.word).keys()]
    : [];
}
