/** Whom an attack may go to; see "Garbage" in docs/tetris.md. It needs every board. */

import type { Board } from '../engine/board';
import { ModernBoard } from '../engine/modern';
import type { Match } from './match';

function dangerOf(board: Board): number {
  const garbage = board instanceof ModernBoard ? board.garbage : [];
  return garbage.reduce((sum, [, rows]) => sum + rows, board.well.height);
}

function named(match: Match, seat: number, rivals: number[]): number[] {
  const { aim } = match.seats[seat];
  switch (aim) {
    case 'random':
      return rivals;
    case 'attackers':
      return rivals.filter((rival) => match.seats[rival].lastTarget === seat);
    case 'weakest': {
      const dangers = rivals.map((rival) => dangerOf(match.board(rival)));
      const worst = Math.max(...dangers);
      return rivals.filter((_, index) => dangers[index] === worst);
    }
    default:
      return rivals.filter((rival) => rival === aim);
  }
}

/** The seats among which the seed draws the target, in seat order. */
export function possibleTargets(match: Match, seat: number): number[] {
  const rivals = match.opponentsOf(seat).filter((rival) => !match.board(rival).outcome);
  const chosen = named(match, seat, rivals);
  return chosen.length ? chosen : rivals;
}
