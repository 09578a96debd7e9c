import { Refusal } from '../../src/api/http';
import { EMPTY_BOARD, withWord } from '../../../services/ludolog/duplicate/page/rules/board';
import { orRefusal } from '../../../services/ludolog/duplicate/page/rules/notation';
import type { Position } from '../../../services/ludolog/duplicate/page/rules/position';
import { TILES } from '../../../services/ludolog/duplicate/page/rules/tiles';
import type { Formula } from '../../../services/ludolog/duplicate/page/wire';

/** `words` are on the board, each as `DUCE H5`. */
export function position(
  rack: string,
  words: string[] = [],
  formula: Formula = 'normal',
): Position {
  const board = words
    .map((each) => each.split(' '))
    .reduce((board, [word, coord]) => withWord(board, coord, word), EMPTY_BOARD);
  return { board, rack, formula, tiles: TILES.fr };
}

/** The detail of the refusal, or else the outcome. */
export function outcome(work: () => unknown): unknown {
  const found = orRefusal(work);
  return found instanceof Refusal ? found.detail : found;
}
