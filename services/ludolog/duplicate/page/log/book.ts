/** The seats and slips of an arbitrated game, as its log enters them. */

import type { Arbitration, Marking } from '../club/wire';
import { wordsFormed, type Position } from '../rules/position';
import { readSlip } from '../rules/slips';
import type { Result } from '../wire';
import type { Event, Slip } from './events';

export interface Filed {
  slip: Slip;
  /** All that it forms, since the arbiter may rule on any of them later. */
  words: string[];
  by: 'paper' | 'phone';
  corrected: boolean;
}

export interface Seat {
  first: number;
  last: number | null;
  player: string | null;
  /** By the move's number. */
  slips: Map<number, Filed>;
}

/** Why a move has no slip, if it has none. */
export function absenceOf({ first, last }: Seat, move: number): Required<Marking>['absence'] {
  if (move < first) return 'late';
  return last !== null && move > last ? 'left' : 'missing';
}

/** A phone that sent nothing has none, since its player may have handed in paper. */
export function hasSlip({ slips }: Seat, move: number): boolean {
  const filed = slips.get(move);
  return !!filed && !(filed.by === 'phone' && filed.slip.zero === 'no_slip');
}

export class Book {
  /** By table number. */
  readonly seats = new Map<number, Seat>();
  /** Before each move whose time is up. */
  readonly positions: Position[] = [];
  readonly rulings = new Map<string, boolean>();
  isFinal = false;

  constructor(readonly settings: Arbitration) {}

  seat(table: number): Seat {
    const seat = this.seats.get(table);
    if (!seat) throw new RangeError(`Nobody sits at table ${table}.`);
    return seat;
  }

  take(event: Event): void {
    switch (event.type) {
      case 'seated':
        for (const table of event.tables) {
          const { first, player } = event;
          this.seats.set(table, { first, last: null, player, slips: new Map() });
        }
        break;
      case 'attended':
        Object.assign(this.seat(event.table), { first: event.first, last: event.last });
        break;
      case 'renumbered':
        this.renumber(event.table, event.to);
        break;
      case 'unseated':
        this.seats.delete(event.table);
        break;
      case 'slip_recorded':
        for (const table of event.tables) this.file(this.seat(table), event.move, event.slip);
        break;
      case 'slip_retracted':
        this.seat(event.table).slips.delete(event.move);
        break;
      case 'word_ruled':
        this.rulings.set(event.word, event.valid);
        break;
      case 'game_ended':
      case 'game_abandoned':
        this.isFinal = true;
    }
  }

  /** What the phones have sent becomes their slips. */
  closeMove(position: Position, results: Record<string, Result>): void {
    const number = this.positions.push(position);
    for (const seat of this.seats.values()) {
      if (!seat.player) continue;
      const { move, unknown } = results[seat.player];
      if (move) {
        const slip = { move: readSlip(position, move, this.settings), unknown };
        this.file(seat, number, slip, 'phone');
      } else if (absenceOf(seat, number) === 'missing') {
        this.file(seat, number, { move: null, unknown: [], zero: 'no_slip' }, 'phone');
      }
    }
  }

  forgetLastMove(): void {
    const move = this.positions.length;
    for (const seat of this.seats.values()) {
      seat.slips.delete(move);
      if (seat.first === move + 1) seat.first = move;
    }
    this.positions.pop();
  }

  private file(seat: Seat, move: number, slip: Slip, by: Filed['by'] = 'paper'): void {
    const played = slip.zero ? null : slip.move;
    const words = played ? [...new Set(wordsFormed(this.positions[move - 1].board, played))] : [];
    seat.slips.set(move, { slip, words, by, corrected: hasSlip(seat, move) });
  }

  /** If that seat is taken, the two are one player, who has played on paper and by phone. */
  private renumber(table: number, to: number): void {
    const [moved, there] = [this.seat(table), this.seats.get(to)];
    this.seats.delete(table);
    if (!there) return void this.seats.set(to, moved);
    for (const [move, filed] of moved.slips)
      if (!hasSlip(there, move)) there.slips.set(move, filed);
    there.first = Math.min(there.first, moved.first);
    there.last = null;
    there.player ??= moved.player;
  }
}
