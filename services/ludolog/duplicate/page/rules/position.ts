/** Whether a word can be laid, and what it scores. No lexicon is needed for that. */

import type { Answer, Formula, Move } from '../wire';
import {
  CENTRE,
  coordOf,
  EMPTY,
  EMPTY_BOARD,
  laidBy,
  nameOf,
  neighbours,
  premiumOf,
  SIZE,
  squaresFrom,
  startOf,
  type Laid,
  type Start,
} from './board';
import { badMove } from './notation';
import { BLANK, bonus, countOf, isBlank, mostLaid, sorted, without, type TileSet } from './tiles';

export interface Position {
  board: string;
  rack: string;
  formula: Formula;
  tiles: TileSet;
}

const LETTER_FACTORS: Record<string, number | undefined> = { d: 2, t: 3 };
const WORD_FACTORS: Record<string, number | undefined> = { D: 2, T: 3 };

/** The best reading of a word. A first word that is given no square gets its best one. */
export function lay(position: Position, word: string, coord?: string): Move {
  const coords = coord ? [coord] : openings(position.board, word);
  const moves = coords.map((each) => readings(position, word, each)[0]);
  return moves.reduce((best, move) => (move.score > best.score ? move : best));
}

/** In capitals, the main word first. */
export function wordsFormed(board: string, { coord, word }: Answer): string[] {
  const crossings = [...laidBy(board, coord, word)].map(([square, letter]) =>
    neighbours(board, square, !startOf(coord).down).join(letter),
  );
  return [word, ...crossings].filter((each) => each.length > 1).map((each) => each.toUpperCase());
}

export function openings(board: string, word: string): string[] {
  if (board !== EMPTY_BOARD) throw badMove('no_square');
  return squaresFrom({ square: CENTRE - (SIZE - 1) / 2, down: false }, SIZE - word.length + 1)
    .filter((square) => square <= CENTRE && square + word.length > CENTRE)
    .map(nameOf);
}

/** A move for each choice of blanks that the word's marks leave open, the best first. */
export function readings(position: Position, word: string, coord: string): Move[] {
  const { board } = position;
  const start = startOf(coord);
  checkFit(board, word, start);
  const laid = laidBy(board, coord, word);
  checkContact(board, laid, start);
  const moves = withBlanks(position, laid).map((choice) => {
    const whole = squaresFrom(start, word.length).map((at) => choice.get(at) ?? board[at]);
    return {
      coord: coordOf(start),
      word: whole.join(''),
      score: scoreOf(position, whole.join(''), start, choice),
    };
  });
  return moves.sort((one, other) => other.score - one.score || (one.word < other.word ? -1 : 1));
}

export function checkFit(board: string, word: string, start: Start): void {
  const capitals = word.toUpperCase();
  const squares = squaresFrom(start, word.length);
  if (squares.length < word.length) throw badMove('off_board', { word: capitals });
  squares.forEach((square, index) => {
    const tile = board[square].toUpperCase();
    if (tile !== EMPTY && tile !== capitals[index]) {
      throw badMove('occupied', { square: nameOf(square), tile });
    }
  });
  const [before] = neighbours(board, start.square, start.down);
  const [, after] = neighbours(board, squares[squares.length - 1], start.down);
  if (before || after) throw badMove('incomplete', { word: (before + word + after).toUpperCase() });
}

function checkContact(board: string, laid: Laid, start: Start): void {
  const touches = (square: number) =>
    [false, true].some((down) => neighbours(board, square, down).join(''));
  if (!laid.size) throw badMove('no_tile');
  if (board === EMPTY_BOARD) {
    if (start.down || !laid.has(CENTRE)) throw badMove('centre');
  } else if (![...laid.keys()].some(touches)) throw badMove('apart');
}

/** Blanks go where they are marked, and for the letters that the rack lacks. */
function withBlanks({ rack, formula }: Position, marked: Laid): Laid[] {
  const blanks = countOf(rack, BLANK);
  const laid = blanks ? marked : new Map([...marked].map(([at, it]) => [at, it.toUpperCase()]));
  const lacking = without([...laid.values()].join(''), rack);
  const unmarked = [...lacking].filter((letter) => !isBlank(letter));
  if (lacking.length > blanks) {
    throw badMove('not_on_rack', { tiles: sorted(unmarked.join('')) || BLANK });
  }
  if (laid.size > mostLaid(formula)) throw badMove('too_many', { most: `${mostLaid(formula)}` });
  return unmarked.reduce((ways, letter) => ways.flatMap((way) => blanked(way, letter)), [laid]);
}

/** Each way to make a blank of one tile that shows this letter. */
function blanked(laid: Laid, letter: string): Laid[] {
  const squares = [...laid.keys()].filter((square) => laid.get(square) === letter);
  return squares.map((square) => new Map(laid).set(square, letter.toLowerCase()));
}

function scoreOf({ board, tiles }: Position, word: string, start: Start, laid: Laid): number {
  const worth = (letters: string) => [...letters].reduce((sum, it) => sum + tiles.value(it), 0);
  let [main, factor, crossings] = [worth(word), 1, 0];
  for (const [square, letter] of laid) {
    const points = worth(letter) * (LETTER_FACTORS[premiumOf(square)] ?? 1);
    const wordFactor = WORD_FACTORS[premiumOf(square)] ?? 1;
    const crossed = neighbours(board, square, !start.down).join('');
    main += points - worth(letter);
    factor *= wordFactor;
    if (crossed) crossings += (points + worth(crossed)) * wordFactor;
  }
  return main * factor + crossings + bonus(laid.size);
}
