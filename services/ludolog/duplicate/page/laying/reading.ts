/** The word that loose tiles make on a board. */

import {
  columnOf,
  coordOf,
  neighbours,
  rowOf,
  stepOf,
  withLetters,
  type Laid,
} from '../rules/board';
import { badMove } from '../rules/notation';
import type { Answer } from '../wire';

export function wordOf(board: string, laid: Laid): Answer {
  const squares = [...laid.keys()].sort((one, other) => one - other);
  const [first, last] = [squares[0], squares[squares.length - 1]];
  const covered = withLetters(board, laid);
  const inLine = (lineOf: (square: number) => number) =>
    squares.every((square) => lineOf(square) === lineOf(first));
  if (!inLine(rowOf) && !inLine(columnOf)) throw badMove('scattered');

  // A single tile is named across if it makes a word across.
  const down = first === last ? !neighbours(covered, first, false).join('') : !inLine(rowOf);
  const [before, after] = neighbours(covered, first, down);
  if (first + after.length * stepOf(down) < last) throw badMove('gap');
  if (!before && !after) throw badMove('spelling');
  const square = first - before.length * stepOf(down);
  return { coord: coordOf({ square, down }), word: before + covered[first] + after };
}
