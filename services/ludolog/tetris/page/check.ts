/** Plays a logged game again from its seed and its keys. */

import { insist, type Check } from '@webclient/audit/check';
import { Draws } from '@webclient/audit/draws';
import type { Board } from './engine/board';
import { ModernBoard } from './engine/modern';
import { isClassic } from './engine/modes';
import type { Lock } from './engine/notices';
import { SHAPES } from './engine/pieces';
import { WIDTH } from './engine/well';
import { possibleTargets } from './match/aims';
import { Match } from './match/match';
import type { Event, Result } from './match/wire';

export function bag(seed: Uint8Array, number: number, coloured: boolean): number[] {
  const draws = new Draws(seed, `bag/${number}`);
  const shapes = draws.shuffled([...Array(SHAPES.length).keys()]);
  return coloured
    ? shapes.map((shape) => shape + 8 * draws.below(7) + 64 * draws.below(16))
    : shapes;
}

const attackOf = (board: Board): number => (board instanceof ModernBoard ? board.attack : 0);

/** A seat has one board for each round. */
function checkResult(boards: Board[], { outcome, stats }: Result): void {
  const last = boards[boards.length - 1];
  const total = (figure: (board: Board) => number) =>
    boards.reduce((sum, board) => sum + figure(board), 0);
  const figures = {
    frames: total((board) => board.frame),
    score: total((board) => board.score),
    rows: total((board) => board.rows),
    level: last.level,
    pieces: total((board) => board.placed),
    attack: total(attackOf),
  };
  insist('result', last.outcome, outcome);
  for (const [name, value] of Object.entries(figures)) {
    insist('result', { [name]: value }, { [name]: stats[name as keyof typeof stats] });
  }
}

function follow(seed: Uint8Array): (event: Event) => void {
  const match = new Match();
  const rounds: Board[][] = [];
  /** The attacks that the last batch earned, which must be the next events. */
  const owed: { seat: number; lock: Lock }[] = [];
  let attacks = 0;
  let bags = 0;

  function play(event: Event, seat: number): void {
    const locks: Lock[] = [];
    match.board(seat).listener = (notice) => notice.type === 'lock' && locks.push(notice);
    match.evolve(event);
    for (const lock of locks) {
      if (lock.attack && possibleTargets(match, seat).length) owed.push({ seat, lock });
    }
  }

  // Drawn only when its turn comes, since the attack before may change who is weakest.
  function nextAttack(): object | null {
    const next = owed.shift();
    if (!next) return null;
    const { seat, lock } = next;
    const draws = new Draws(seed, `attack/${attacks++}`);
    const targets = possibleTargets(match, seat);
    const target = targets[draws.below(targets.length)];
    return { seat, target, rows: lock.attack, hole: draws.below(WIDTH), frame: lock.frame };
  }

  return (event) => {
    if (event.type === 'garbage_sent') {
      const { seat, target, rows, hole, frame } = event;
      insist('attack', nextAttack(), { seat, target, rows, hole, frame });
    } else if (event.type !== 'checksum_differed') {
      insist('attack', nextAttack(), null);
    }
    switch (event.type) {
      case 'keys_played':
        insist('batch', match.board(event.seat).frame, event.start);
        return play(event, event.seat);
      case 'board_advanced':
        return play(event, event.seat);
      case 'pieces_dealt':
        insist('deal', bag(seed, bags++, isClassic(match.mode)), event.pieces);
        break;
      case 'game_finished':
        for (const seat of match.boards.keys()) {
          checkResult(
            rounds.map((boards) => boards[seat]),
            event.results[seat],
          );
        }
    }
    match.evolve(event);
    if (event.type === 'match_started') rounds.push([...match.boards.values()]);
  };
}

export const check: Check<Event> = { rules: [1, 2], follow };
