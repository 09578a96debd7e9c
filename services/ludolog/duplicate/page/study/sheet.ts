/** A game as a sheet; see docs/sheets.md. */

import { writeWord } from '../rules/notation';
import { totalOf } from '../rules/results';
import type { Formula, Move, Result, Turn } from '../wire';

/** A player's own moves, and the words in which to write them. */
export interface OwnColumns {
  results: Result[];
  /** Of the five usual columns, and then of word, square, score, what was counted, and remarks. */
  heads: string[];
  remarksOn: (result: Result) => string[];
}

export const LAYOUTS = ['plain', 'shifted'] as const;

export type SheetLayout = (typeof LAYOUTS)[number];

type Row = (string | number)[];

/** Brackets survive a program or a person who puts all in capitals. */
const cellsOf = (move?: Move): Row =>
  move ? [writeWord(move.word), move.coord, move.score] : ['', '', ''];

/** Without the apostrophe, a spreadsheet takes a redraw for a formula. */
const plain = (turns: Turn[]): Row[] =>
  turns.map(({ draw, placed }, index) => [index + 1, draw.replace('-', "'-"), ...cellsOf(placed)]);

const shifted = (turns: Turn[]): Row[] => [
  ...turns.map(({ rack }, index) => [`${index + 1}.`, rack, ...cellsOf(turns[index - 1]?.placed)]),
  ['', '', ...cellsOf(turns.at(-1)?.placed)],
];

/** The moves alone may fit several formulas, so a title names any but the usual one. */
const titleOf = (formula: Formula): Row[] =>
  formula === 'normal'
    ? []
    : [[`Partie ${formula.replace(/-/, ' ').replace(/7(\D+)8/, '7 $1 8')}`]];

function withOwn(rows: Row[], { results, heads, remarksOn }: OwnColumns): Row[] {
  const cells = results.map((result) => {
    const [word, coord] = cellsOf(result.move ?? undefined);
    return [word, coord, result.score, totalOf([result]), remarksOn(result).join(' ')];
  });
  return [heads, ...rows.map((row, index) => [...row, ...cells[index]])];
}

/** The shifted layout is for other programs, so it never has a player's own columns. */
export function sheetOf(
  turns: Turn[],
  formula: Formula,
  layout: SheetLayout,
  own?: OwnColumns,
): string {
  const moves = { plain, shifted }[layout](turns);
  const rows = [...titleOf(formula), ...(own && layout === 'plain' ? withOwn(moves, own) : moves)];
  return rows.map((row) => `${row.join('\t')}\r\n`).join('');
}
