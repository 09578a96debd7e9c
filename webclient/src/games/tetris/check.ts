/** Plays a logged game again from its seed and its keys. */

import { insist, type Check } from '../../audit/check';
import { Draws } from '../../audit/draws';
import type { Board } from './engine/board';
import { ModernBoard } from './engine/modern';
import { isClassic } from './engine/modes';
import type { Lock } from './engine/notices';
import { SHAPES } from './engine/pieces';
import { WIDTH } from './engine/well';
import { Match } from './match/match';
import type { Event, Result } from './match/wire';

export function bag(seed: Uint8Array, number: number, coloured: boolean): number[] {
  const draws = new Draws(seed, `bag/${number}`);
  const shapes = draws.shuffled([...Array(SHAPES.length).keys()]);
  return coloured
    ? shapes.map((shape) => shape + 8 * draws.below(7) + 64 * draws.below(16))
    : shapes;
}

function checkResult(board: Board, { outcome, stats }: Result): void {
  const { frame: frames, score, rows, level, placed: pieces } = board;
  const attack = board instanceof ModernBoard ? board.attack : 0;
  insist('result', board.outcome, outcome);
  for (const [name, value] of Object.entries({ frames, score, rows, level, pieces, attack })) {
    insist('result', { [name]: value }, { [name]: stats[name as keyof typeof stats] });
  }
}

function follow(seed: Uint8Array): (event: Event) => void {
  const match = new Match();
  /** The attacks that the last batch earned, which must be the next events. */
  const owed: object[] = [];
  let attacks = 0;

  function play(event: Event, seat: number): void {
    const locks: Lock[] = [];
    match.boards[seat].listener = (notice) => notice.type === 'lock' && locks.push(notice);
    match.evolve(event);
    const rivals = [...match.boards.keys()].filter((n) => n !== seat && !match.boards[n].outcome);
    for (const { attack: rows, frame } of locks) {
      if (!rows || !rivals.length) continue;
      const draws = new Draws(seed, `attack/${attacks++}`);
      const target = rivals[draws.below(rivals.length)];
      owed.push({ seat, target, rows, hole: draws.below(WIDTH), frame });
    }
  }

  return (event) => {
    if (event.type === 'garbage_sent') {
      const { seat, target, rows, hole, frame } = event;
      insist('attack', owed.shift() ?? null, { seat, target, rows, hole, frame });
    } else if (event.type !== 'checksum_differed') {
      insist('attack', owed[0] ?? null, null);
    }
    switch (event.type) {
      case 'keys_played':
        insist('batch', match.boards[event.seat].frame, event.start);
        return play(event, event.seat);
      case 'board_advanced':
        return play(event, event.seat);
      case 'pieces_dealt': {
        const number = match.pieces.length / SHAPES.length;
        insist('deal', bag(seed, number, isClassic(match.mode)), event.pieces);
        break;
      }
      case 'game_finished':
        match.boards.forEach((board, seat) => checkResult(board, event.results[seat]));
    }
    match.evolve(event);
  };
}

export const check: Check<Event> = { rules: 1, follow };
