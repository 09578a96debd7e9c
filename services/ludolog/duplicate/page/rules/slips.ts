/** Which move an arbiter takes a slip's word for. */

import { Refusal } from '@webclient/api/http';
import type { Arbitration } from '../club/wire';
import type { Move } from '../wire';
import { EMPTY_BOARD } from './board';
import { orRefusal } from './notation';
import { lay, openings, readings, type Position } from './position';

interface Slip {
  word: string;
  coord?: string | null;
  claimed?: number | null;
}

/** A player may use a blank for a letter that the rack also has. */
const withASpareBlank = (position: Position, word: string, coord: string): Move[] =>
  [...word].flatMap((letter, at) => {
    const marked = word.slice(0, at) + letter.toLowerCase() + word.slice(at + 1);
    const moves = orRefusal(() => readings(position, marked, coord));
    return moves instanceof Refusal ? [] : moves;
  });

/** The claim that a slip keeps. That of a first word goes if it is right for a lesser square. */
export function keptClaim(
  position: Position,
  move: Move,
  claimed: Slip['claimed'],
  settings: Pick<Arbitration, 'best_first_word'>,
): Slip['claimed'] {
  const word = move.word.toUpperCase();
  if (claimed === move.score || position.board !== EMPTY_BOARD || !settings.best_first_word) {
    return claimed;
  }
  const moves = openings(position.board, word).flatMap((coord) => [
    ...readings(position, word, coord),
    ...withASpareBlank(position, word, coord),
  ]);
  return moves.some(({ score }) => score === claimed) ? undefined : claimed;
}

/** Where a blank is not marked, the claimed score tells which letter it was. */
export function readSlip(position: Position, slip: Slip, settings: Arbitration): Move {
  const { word, coord, claimed = null } = slip;
  if (position.board === EMPTY_BOARD && settings.best_first_word) {
    const best = orRefusal(() => lay(position, word.toUpperCase()));
    if (!(best instanceof Refusal)) return best;
  }
  if (!coord) return lay(position, word);
  const moves = readings(position, word, coord);
  if (claimed !== null && word === word.toUpperCase()) {
    moves.push(...withASpareBlank(position, word, coord));
  }
  return moves.find(({ score }) => score === claimed) ?? moves[0];
}
