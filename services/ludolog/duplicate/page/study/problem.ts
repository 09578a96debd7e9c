/** A position under analysis. It lives in the address, so it has a link and Back undoes a move. */

import { EMPTY_BOARD, startOf, withWord } from '../rules/board';
import { badMove, readEntry } from '../rules/notation';
import { checkFit } from '../rules/position';
import { tilesUsed } from '../rules/stock';
import { without } from '../rules/tiles';
import { FORMULAS, type Formula, type Move } from '../wire';

export type Study = Record<'board' | 'rack' | 'lexicon', string> & { formula: Formula };

const BOARD = /^[A-Za-z.]{225}$/;

export const hasDamagedBoard = (query: URLSearchParams): boolean =>
  !BOARD.test(query.get('board') || EMPTY_BOARD);

export function studyOf(query: URLSearchParams, usualLexicon: string): Study {
  const board = query.get('board') ?? '';
  return {
    board: BOARD.test(board) ? board : EMPTY_BOARD,
    rack: query.get('rack') ?? '',
    formula: FORMULAS.find((each) => each === query.get('formula')) ?? 'normal',
    lexicon: query.get('lexicon') ?? usualLexicon,
  };
}

/** Any word goes, in a lexicon or not, joined to the others or not. */
export function withEntry(board: string, entry: string, pointed?: string): string {
  const { word, coord = pointed } = readEntry(entry);
  if (!coord) throw badMove('no_square');
  checkFit(board, word, startOf(coord));
  return withWord(board, coord, word);
}

export const afterMove = (board: string, rack: string, move: Move) => ({
  board: withWord(board, move.coord, move.word),
  rack: without(rack, tilesUsed(board, move)),
});
