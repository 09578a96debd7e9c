/** A game as a sheet; see docs/sheets.md. */

import { writeWord } from '../rules/notation';
import type { Formula, Move, Turn } from '../wire';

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

export function sheetOf(turns: Turn[], formula: Formula, layout: SheetLayout): string {
  const rows = [...titleOf(formula), ...{ plain, shifted }[layout](turns)];
  return rows.map((row) => `${row.join('\t')}\r\n`).join('');
}
