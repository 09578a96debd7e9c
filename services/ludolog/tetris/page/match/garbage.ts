import type { Board } from '../engine/board';
import { ModernBoard } from '../engine/modern';
import type { Event } from './wire';

type Garbage = Extract<Event, { type: 'garbage_sent' | 'rows_raised' }>;

export function giveGarbage(board: Board | undefined, event: Garbage): void {
  if (!(board instanceof ModernBoard)) return;
  if (event.type === 'rows_raised') return board.bury(event.holes);
  const { arrival, rows, hole, holes } = event;
  if (!holes) return board.receive([arrival, rows, hole]);
  let first = 0;
  holes.forEach((column, row) => {
    if (holes.at(row + 1) === column) return;
    board.receive([arrival, row + 1 - first, column]);
    first = row + 1;
  });
}
