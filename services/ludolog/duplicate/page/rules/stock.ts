/** Where each tile is: in the bag, on the rack or on the board. */

import type { Answer, Formula, Language, Turn } from '../wire';
import { EMPTY_BOARD, laidBy, squaresFrom, startOf, withWord } from './board';
import type { Position } from './position';
import { hasJoker, isBlank, sorted, tileOf, TILES, without, type TileSet } from './tiles';

export interface Stock {
  tiles: TileSet;
  formula: Formula;
  board: string;
  /** The bag and the rack together. */
  unplayed: string;
  kept: string;
  moves: number;
}

export type Played = Pick<Turn, 'rack' | 'placed' | 'stays'>;

export function newStock(language: Language, formula: Formula): Stock {
  const tiles = TILES[language];
  return { tiles, formula, board: EMPTY_BOARD, unplayed: tiles.all, kept: '', moves: 0 };
}

export const positionOf = ({ board, formula, tiles }: Stock, rack: string): Position => ({
  board,
  rack,
  formula,
  tiles,
});

export const tilesUsed = (board: string, { coord, word }: Answer): string =>
  [...laidBy(board, coord, word).values()].map(tileOf).join('');

/** The word as it stays on the board: a joker gives way to its letter, if the bag has it. */
export function staying(stock: Stock, rack: string, { coord, word }: Answer): string {
  if (!hasJoker(stock.formula)) return word;
  const laid = laidBy(stock.board, coord, word);
  let bag = without(stock.unplayed, rack);
  const letters = squaresFrom(startOf(coord), word.length).map((square, index) => {
    const real = word[index].toUpperCase();
    if (!isBlank(laid.get(square) ?? '') || !bag.includes(real)) return word[index];
    bag = without(bag, real);
    return real;
  });
  return letters.join('');
}

export function play(stock: Stock, { rack, placed, stays }: Played): Stock {
  const used = tilesUsed(stock.board, placed);
  const left = tilesUsed(stock.board, { ...placed, word: stays });
  return {
    ...stock,
    board: withWord(stock.board, placed.coord, stays),
    unplayed: without(stock.unplayed, left),
    kept: sorted(without(rack, used) + without(used, left)),
    moves: stock.moves + 1,
  };
}

/** The stock before each turn, and after the last. */
export function stocksOf(language: Language, formula: Formula, turns: Played[]): Stock[] {
  const stocks = [newStock(language, formula)];
  turns.forEach((turn, index) => stocks.push(play(stocks[index], turn)));
  return stocks;
}
