/** The seven shapes, how they turn, and how a dealt piece is packed into one integer. */

export type Offset = readonly [x: number, y: number];

export const SHAPES = 'IJLOSTZ';
export const O_SHAPE = SHAPES.indexOf('O');
export const T_SHAPE = SHAPES.indexOf('T');
const I_SHAPE = SHAPES.indexOf('I');

// Each shape at its spawn, in the square box whose bottom left corner is the piece's (x, y).
const PICTURES = [
  ['....', '####', '....', '....'],
  ['#..', '###', '...'],
  ['..#', '###', '...'],
  ['##', '##'],
  ['.##', '##.', '...'],
  ['.#.', '###', '...'],
  ['##.', '.##', '...'],
];

// SRS offsets of the clockwise turns out of orientations 0, R, 2 and L.
// prettier-ignore
const CLOCKWISE: Offset[][] = [
  [[0, 0], [-1, 0], [-1, 1], [0, -2], [-1, -2]],
  [[0, 0], [1, 0], [1, -1], [0, 2], [1, 2]],
  [[0, 0], [1, 0], [1, 1], [0, -2], [1, -2]],
  [[0, 0], [-1, 0], [-1, -1], [0, 2], [-1, 2]],
];
// prettier-ignore
const CLOCKWISE_I: Offset[][] = [
  [[0, 0], [-2, 0], [1, 0], [-2, -1], [1, 2]],
  [[0, 0], [-1, 0], [2, 0], [-1, 2], [2, -1]],
  [[0, 0], [2, 0], [-1, 0], [2, 1], [-1, -2]],
  [[0, 0], [1, 0], [-2, 0], [1, -2], [-2, 1]],
];
// prettier-ignore
const HALF_TURN: Offset[][] = [
  [[0, 0], [0, 1], [1, 0], [-1, 0]],
  [[0, 0], [1, 0], [-1, 0], [0, 1]],
  [[0, 0], [0, -1], [-1, 0], [1, 0]],
  [[0, 0], [-1, 0], [1, 0], [0, 1]],
];

function orientations(picture: string[]): Offset[][] {
  const last = picture.length - 1;
  let cells = picture.flatMap((row, depth) =>
    [...row].flatMap((mark, x): Offset[] => (mark === '#' ? [[x, last - depth]] : [])),
  );
  return [0, 1, 2, 3].map(() => {
    const sorted = cells.toSorted((a, b) => a[1] - b[1] || a[0] - b[0]);
    cells = cells.map(([x, y]) => [y, last - x]);
    return sorted;
  });
}

/** `CELLS[shape][turn]`: the four cells, bottom row first, then from left to right. */
export const CELLS = PICTURES.map(orientations);

/** The offsets to try for so many clockwise quarter turns. */
export function kicks(shape: number, turn: number, quarters: number): Offset[] {
  const clockwise = shape === I_SHAPE ? CLOCKWISE_I : CLOCKWISE;
  if (quarters === 1) return clockwise[turn];
  if (quarters === 2) return HALF_TURN[turn];
  return clockwise[(turn + 3) % 4].map(([dx, dy]) => [-dx, -dy]);
}

export function spawnOf(shape: number): Offset {
  return [shape === O_SHAPE ? 4 : 3, 20 - CELLS[shape][0][0][1]];
}

export const shapeOf = (piece: number): number => piece & 7;

export const colourOf = (piece: number): number => (piece >> 3) & 7;

/** The Classic values of the four cells. A colour's two values always add up to 15. */
export function valuesOf(piece: number): number[] {
  const low = colourOf(piece) + 1;
  return [0, 1, 2, 3].map((cell) => ((piece >> (6 + cell)) & 1 ? 15 - low : low));
}

export const colourOfValue = (value: number): number => Math.min(value, 15 - value) - 1;
