/** The mirror of a game: what the server holds, changed only by snapshots and events. */

import type { GameStatus } from '../../../api/types';
import { FPS, type Board } from '../engine/board';
import { ModernBoard } from '../engine/modern';
import { newBoard, type Mode } from '../engine/modes';
import type { Clock, Event, Result, SeatView, View } from './wire';

export type Seat = Omit<SeatView, 'board'>;

export class Match {
  mode: Mode = 'versus';
  status: GameStatus = 'waiting';
  capacity = 0;
  public = false;
  invitation: string | null = null;
  /** Only ever extended in place, since every board of the match reads this one list. */
  pieces: number[] = [];
  clock: Clock = { frame: 0, at: null, stopped: null };
  seats: Seat[] = [];
  /** One for each seat once the match has started. */
  boards: Board[] = [];
  results: Result[] | null = null;

  static fromView(view: View): Match {
    const match = Object.assign(new Match(), view);
    match.boards = view.seats.flatMap(({ board }, seat) =>
      board ? [match.freshBoard(seat).load(board)] : [],
    );
    return match;
  }

  freshBoard(seat: number): Board {
    return newBoard(this.mode, this.pieces, this.seats[seat].handling);
  }

  copyBoard(seat: number): Board {
    return this.freshBoard(seat).load(this.boards[seat].dump());
  }

  /** The frame that the clock shows at a server time. */
  frameAt(time: number): number {
    const { frame, at } = this.clock;
    return at === null ? frame : frame + Math.max(0, Math.floor(((time - at) * FPS) / 1000));
  }

  evolve(event: Event): void {
    switch (event.type) {
      case 'room_opened':
        this.mode = event.mode;
        this.capacity = event.capacity;
        this.public = event.public;
        break;
      case 'seat_taken':
        this.seats.push({ ...event, place: null, attacks: 0, keys: 0 });
        break;
      case 'seat_changed':
        this.seats[event.seat].ready = event.ready;
        this.seats[event.seat].handling = event.handling;
        break;
      case 'seat_left':
        this.seats.splice(event.seat, 1);
        break;
      case 'match_started':
        this.status = 'playing';
        this.boards = this.seats.map((_, seat) => this.freshBoard(seat));
        break;
      case 'pieces_dealt':
        this.pieces.push(...event.pieces);
        break;
      case 'clock_started':
        this.clock = { frame: event.frame, at: event.at, stopped: null };
        break;
      case 'clock_stopped':
        this.clock = { frame: event.frame, at: null, stopped: event.reason };
        break;
      case 'keys_played':
        this.seats[event.seat].keys += event.keys.length;
        this.boards[event.seat].play(event.keys, event.end);
        break;
      case 'board_advanced':
        this.boards[event.seat].releaseKeys();
        this.boards[event.seat].runTo(event.end);
        break;
      case 'garbage_sent': {
        const board = this.boards[event.target];
        this.seats[event.target].attacks++;
        if (board instanceof ModernBoard) board.receive([event.arrival, event.rows, event.hole]);
        break;
      }
      case 'board_left':
        this.boards[event.seat].outcome = 'left';
        break;
      case 'knocked_out':
        this.seats[event.seat].place = event.place;
        break;
      case 'game_finished':
        this.status = 'finished';
        this.results = event.results;
        event.results.forEach(({ place }, seat) => (this.seats[seat].place = place));
        break;
      case 'game_abandoned':
        this.status = 'abandoned';
        break;
    }
  }
}
