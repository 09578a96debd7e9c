/** Plays a logged game again from its seed and its keys. */

import { insist, type Check } from '@webclient/audit/check';
import { Draws } from '@webclient/audit/draws';
import type { Board } from './engine/board';
import { ModernBoard } from './engine/modern';
import { isClassic } from './engine/modes';
import type { Lock } from './engine/notices';
import { possibleTargets } from './match/aims';
import { bag, DIG_ROWS, holes } from './match/dealing';
import { Match } from './match/match';
import type { Event, Result } from './match/wire';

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
    ...('faults' in stats && { faults: total((board) => board.faults) }),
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
  /** The seats whose boards should now be given the garbage that they begin on. */
  let unburied: number[] = [];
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
    const columns = holes(draws, lock.attack, match.custom.messiness ?? 0);
    const messy = new Set(columns).size > 1 ? columns : null;
    return { seat, target, rows: lock.attack, hole: columns[0], holes: messy, frame: lock.frame };
  }

  const firstRows = (seat: number) =>
    match.mode === 'dig' ? DIG_ROWS : match.seats[seat].handicap.rows;

  function nextBurial(): object | null {
    const seat = unburied.shift();
    if (seat === undefined) return null;
    const draws = new Draws(seed, `rows/${match.rounds.length}`);
    return { seat, holes: holes(draws, firstRows(seat), 100) };
  }

  return (event) => {
    const raised = event.type === 'rows_raised' ? { seat: event.seat, holes: event.holes } : null;
    insist('attack', nextBurial(), raised);
    if (event.type === 'garbage_sent') {
      const { seat, target, rows, hole, holes = null, frame } = event;
      insist('attack', nextAttack(), { seat, target, rows, hole, holes, frame });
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
    if (event.type !== 'match_started') return;
    rounds.push([...match.boards.values()]);
    unburied = [...match.boards.keys()].filter(firstRows);
  };
}

export const check: Check<Event> = { rules: [1, 2, 3], follow };
