/** A board is a string of its squares, row by row. A square is an index into it. */

export const SIZE = 15;
export const ROWS = 'ABCDEFGHIJKLMNO';
export const EMPTY = '.';
export const CENTRE = (SIZE * SIZE - 1) / 2;
export const EMPTY_BOARD = EMPTY.repeat(SIZE * SIZE);

// One quarter of the board: d and t double and triple a letter, D and T a word.
const QUARTER = [
  'T..d...T',
  '.D...t..',
  '..D...d.',
  'd..D...d',
  '....D...',
  '.t...t..',
  '..d...d.',
  'T..d...D',
];

export type Premium = '.' | 'd' | 't' | 'D' | 'T';

/** A square and a direction. */
export interface Start {
  square: number;
  down: boolean;
}

/** New letters, by square. */
export type Laid = Map<number, string>;

export const rowOf = (square: number): number => Math.floor(square / SIZE);
export const columnOf = (square: number): number => square % SIZE;

export function premiumOf(square: number): Premium {
  const folded = (index: number) => Math.min(index, SIZE - 1 - index);
  return QUARTER[folded(rowOf(square))][folded(columnOf(square))] as Premium;
}

/** `H4` runs across from row H, column 4, and `4H` down. */
export function startOf(coord: string): Start {
  const down = /^\d/.test(coord);
  const [row, column] = down ? [coord.slice(-1), coord.slice(0, -1)] : [coord[0], coord.slice(1)];
  return { square: ROWS.indexOf(row) * SIZE + Number(column) - 1, down };
}

export function coordOf({ square, down }: Start): string {
  const [row, column] = [ROWS[rowOf(square)], columnOf(square) + 1];
  return down ? `${column}${row}` : `${row}${column}`;
}

export const nameOf = (square: number): string => coordOf({ square, down: false });

export const stepOf = (down: boolean): number => (down ? SIZE : 1);

/** The squares from a start on, as far as the edge at most. */
export function squaresFrom({ square, down }: Start, most = SIZE): number[] {
  const length = Math.min(most, SIZE - (down ? rowOf(square) : columnOf(square)));
  return Array.from({ length }, (_, index) => square + index * stepOf(down));
}

export function rowsOf(board: string): string[] {
  return [...ROWS].map((_, row) => board.slice(row * SIZE, (row + 1) * SIZE));
}

/** The letters of a word that are not on the board yet. */
export function laidBy(board: string, coord: string, word: string): Laid {
  const letters = squaresFrom(startOf(coord), word.length).map((at, n) => [at, word[n]] as const);
  return new Map(letters.filter(([square]) => board[square] === EMPTY));
}

export const withLetters = (board: string, letters: Laid): string =>
  [...board].map((there, square) => letters.get(square) ?? there).join('');

export const withWord = (board: string, coord: string, word: string): string =>
  withLetters(board, laidBy(board, coord, word));

/** The runs of tiles that end just before a square and begin just after it. */
export function neighbours(board: string, square: number, down: boolean): [string, string] {
  const place = down ? rowOf(square) : columnOf(square);
  const at = (index: number) => board[square + (index - place) * stepOf(down)];
  let [before, after] = ['', ''];
  for (let index = place - 1; index >= 0 && at(index) !== EMPTY; index--) {
    before = at(index) + before;
  }
  for (let index = place + 1; index < SIZE && at(index) !== EMPTY; index++) after += at(index);
  return [before, after];
}
