/** From a line to the one slip that it means. If it may mean several, or none, it is held. */

import { Refusal } from '@webclient/api/http';
import { orRefusal, readCoord, readWord } from '../../../rules/notation';
import type { Move } from '../../../wire';
import { ZERO_REASONS, type Mark, type WrittenSlip } from '../../wire';
import { Held } from './entry';
import type { Finder } from './finder';
import type { Copied, Sanctions, SlipLine } from './line';
import { slipOf } from './marks';

export const isZero = ({ letters, square, claimed }: Copied): boolean =>
  claimed === 0 && !letters && !square;

/** Whether it says all that the server needs, so that there is nothing to look up. */
export const isWhole = ({ letters, square, abridged }: Copied, finder: Finder): boolean =>
  !!letters && (!!square || (finder.needsNoSquare && !abridged));

export function sanctioned(slip: WrittenSlip, sanctions: Sanctions): WrittenSlip {
  const { warning, penalty } = { ...slip, ...sanctions };
  return { ...slip, warning: warning ?? undefined, penalty: penalty ?? undefined };
}

/** A wrong claim brings its warning by itself, so lifting that warning drops the claim. */
export function amended(mark: Mark, sanctions: Sanctions): WrittenSlip {
  const slip = sanctioned(slipOf(mark), sanctions);
  const isWrong = !!mark.move && mark.score > 0 && mark.claimed !== mark.score;
  return sanctions.warning === null && isWrong ? { ...slip, claimed: undefined } : slip;
}

export async function settle(
  { gives, copied, sanctions }: SlipLine,
  pick: number | undefined,
  finder: Finder,
  top: Move,
): Promise<WrittenSlip> {
  const { letters, square, claimed } = copied;
  const noted = sanctioned({ claimed }, sanctions);
  if (gives === 'top') return { ...noted, word: top.word, coord: top.coord };
  if (gives || isZero(copied)) return sanctioned({ zero: ZERO_REASONS[pick ?? 0] }, sanctions);

  if (letters && isWhole(copied, finder)) {
    const slip = { ...noted, word: readWord(letters), coord: square && readCoord(square) };
    const error = orRefusal(() => finder.read(slip.word, slip.coord));
    if (!(error instanceof Refusal)) return slip;
    throw new Held({ kind: 'misplaced', slip, error, places: await finder.places(slip.word) });
  }

  const { by, moves, isPartial } = await finder.find(copied);
  const isSure = moves.length === 1 && (!isPartial || moves[0].word.length === letters?.length);
  const move = pick === undefined ? isSure && moves[0] : moves.at(pick);
  if (by === 'score') {
    if (move) return { ...noted, word: move.word, coord: move.coord };
    if (moves.length) return noted;
    throw new Held({ kind: 'no_match', score: claimed ?? 0 });
  }
  const slip = { ...noted, word: readWord(letters ?? '') };
  if (move) return { ...slip, coord: move.coord };
  throw new Held({ kind: 'where', slip, places: moves });
}
