/** The mirror of a game: what the server holds, changed only by snapshots and events. */

import type { GameStatus } from '@webclient/api/types';
import type { Room } from '@webclient/room/room';
import { FPS, type Board } from '../engine/board';
import { NO_HANDICAP, type Custom } from '../engine/custom';
import { newBoard, type Mode } from '../engine/modes';
import { giveGarbage } from './garbage';
import type { Chart, Clock, Event, Part, Result, SeatView, Sitter, View } from './wire';

export interface Seat extends Omit<SeatView, 'board'> {
  /** The latest attack that the mirror has heard of from this seat, in this round. */
  lastAttack?: { target: number; frame: number };
  /** Whom it attacked last. Aims go by this, and it outlasts a round. */
  lastTarget?: number;
}

const SMALLEST_LARGE_ROOM = 5;
const UNPLAYED = { place: null, attacks: 0, round_keys: 0, lastAttack: undefined };

export class Match {
  mode: Mode = 'versus';
  status: GameStatus = 'waiting';
  capacity = 0;
  public = false;
  teams = 0;
  first_to = 1;
  win_by = 1;
  custom: Custom = {};
  arranged = false;
  convened = false;
  host: string | null = null;
  fixture: Room['fixture'] = null;
  ready_by: number | null = null;
  forfeits: Room['forfeits'] = {};
  rated = false;
  barred = false;
  rules = 3;
  resume_by: number | null = null;
  rounds: (number | null)[] = [];
  invitation: string | null = null;
  /** Only ever extended in place, since every board of the round reads this one list. */
  pieces: number[] = [];
  clock: Clock = { frame: 0, at: null, stopped: null };
  seats: Seat[] = [];
  /** By seat, once the match has started. Of a large room, a socket brings only a few. */
  boards = new Map<number, Board>();
  results: Result[] | null = null;
  chart: Chart | null = null;

  static fromView(view: View): Match {
    const match = Object.assign(new Match(), view);
    view.seats.forEach(({ board }, seat) => {
      if (board) match.boards.set(seat, match.freshBoard(seat).load(board));
    });
    return match;
  }

  get started(): boolean {
    return this.pieces.length > 0;
  }

  get large(): boolean {
    return this.seats.length >= SMALLEST_LARGE_ROOM;
  }

  /** In a free-for-all, each seat is a side of its own. */
  side(seat: number): number {
    return this.seats[seat].team ?? seat;
  }

  /** How a command names whoever has this seat now. */
  sitter(seat: number): Sitter {
    const { occupant } = this.seats[seat];
    return occupant === null ? { seat } : { occupant };
  }

  /** Holds these boards in place of all others. */
  focusOn(parts: Part[]): void {
    this.boards = new Map();
    for (const { seat, board, attacks, keys, round_keys } of parts) {
      Object.assign(this.seats[seat], { attacks, keys, round_keys });
      this.boards.set(seat, this.freshBoard(seat).load(board));
    }
  }

  /** A board that the mirror is known to hold. */
  board(seat: number): Board {
    const board = this.boards.get(seat);
    if (!board) throw new RangeError(`There is no board for seat ${seat}.`);
    return board;
  }

  /** The seats that this one plays against, whether or not they are still in play. */
  opponentsOf(seat: number): number[] {
    const { team } = this.seats[seat];
    return [...this.seats.keys()].filter(
      (other) => other !== seat && (team === null || this.seats[other].team !== team),
    );
  }

  freshBoard(seat: number, pieces = this.pieces): Board {
    const { handling, handicap } = this.seats[seat];
    return newBoard(this.mode, pieces, handling, this.custom, handicap);
  }

  copyBoard(seat: number): Board {
    return this.freshBoard(seat).load(this.board(seat).dump());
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
        this.teams = event.teams ?? 0;
        this.first_to = event.first_to ?? 1;
        this.win_by = event.win_by ?? 1;
        this.custom = event.custom ?? {};
        this.arranged = event.arranged ?? false;
        this.rated = event.rated ?? false;
        break;
      case 'seat_taken':
        this.seats.push({
          ...event,
          ...UNPLAYED,
          occupant: null,
          team: event.team ?? null,
          handicap: NO_HANDICAP,
          aim: 'random',
          keys: 0,
        });
        break;
      case 'team_set':
        this.seats[event.seat].team = event.team;
        break;
      case 'handicap_set':
        this.seats[event.seat].handicap = event.handicap;
        break;
      case 'rows_raised':
        giveGarbage(this.boards.get(event.seat), event);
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
        this.boards = new Map(this.seats.map((_, seat) => [seat, this.freshBoard(seat)]));
        break;
      case 'round_finished':
        this.rounds.push(event.winner);
        break;
      case 'round_started':
        this.pieces = [];
        this.boards = new Map();
        this.clock = { frame: 0, at: null, stopped: null };
        for (const seat of this.seats) Object.assign(seat, UNPLAYED);
        break;
      case 'pieces_dealt':
        this.pieces.push(...event.pieces);
        break;
      case 'clock_started':
        this.clock = { frame: event.frame, at: event.at, stopped: null };
        break;
      case 'clock_stopped':
        this.clock = { frame: event.frame, at: null, stopped: event.reason };
        this.resume_by = event.resume_by ?? null;
        break;
      case 'keys_played':
        this.seats[event.seat].keys += event.keys.length;
        this.seats[event.seat].round_keys += event.keys.length;
        this.boards.get(event.seat)?.play(event.keys, event.end);
        break;
      case 'board_advanced':
        this.boards.get(event.seat)?.releaseKeys();
        this.boards.get(event.seat)?.runTo(event.end);
        break;
      case 'garbage_sent':
        this.seats[event.seat].lastAttack = { target: event.target, frame: event.frame };
        this.seats[event.seat].lastTarget = event.target;
        this.seats[event.target].attacks++;
        giveGarbage(this.boards.get(event.target), event);
        break;
      case 'aimed':
        this.seats[event.seat].aim = event.at;
        break;
      case 'board_left':
        if (this.boards.has(event.seat)) this.board(event.seat).outcome = 'left';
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
