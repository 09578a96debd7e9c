/** What a seed deals. */

import { Draws } from '@webclient/audit/draws';
import { SHAPES } from '../engine/pieces';
import { WIDTH } from '../engine/well';

export const DIG_ROWS = 10;

export function bag(seed: Uint8Array, number: number, coloured: boolean): number[] {
  const draws = new Draws(seed, `bag/${number}`);
  const shapes = draws.shuffled([...Array(SHAPES.length).keys()]);
  return coloured
    ? shapes.map((shape) => shape + 8 * draws.below(7) + 64 * draws.below(16))
    : shapes;
}

/** After the first row, the hole moves to another column so many times in a hundred. */
export function holes(draws: Draws, rows: number, messiness: number): number[] {
  const columns = [draws.below(WIDTH)];
  for (let hole = columns[0]; columns.length < rows; columns.push(hole)) {
    if (messiness && draws.below(100) < messiness)
      hole = (hole + 1 + draws.below(WIDTH - 1)) % WIDTH;
  }
  return columns;
}
