/** The parts of docs/protocol.md and docs/tetris-protocol.md that the generator reads. */

import type { BoardState, Handling } from '../engine';
import type { Clock } from '../play/player';
import type { Trail } from './signer';

export interface Part {
  seat: number;
  board: BoardState;
  attacks: number;
}

export interface Snapshot {
  type: 'snapshot';
  game_id: string;
  claim: number;
  focus?: Part[] | null;
  view: {
    status: string;
    pieces: number[];
    clock: Clock;
    seats: {
      player: string;
      handling: Handling;
      place: number | null;
      attacks: number;
      board: BoardState | null;
    }[];
  };
}

export type GameEvent =
  | { type: 'keys_played'; seat: number; start: number; end: number; keys: number[] }
  | { type: 'pieces_dealt'; pieces: number[] }
  | { type: 'garbage_sent'; target: number; arrival: number; rows: number; hole: number }
  | { type: 'clock_started'; frame: number; at: number }
  | { type: 'clock_stopped'; frame: number }
  | { type: 'board_advanced'; seat: number; end: number }
  | { type: 'checksum_differed' | 'knocked_out'; seat: number };

export type Message =
  | Snapshot
  | Trail
  | { type: 'events'; events: GameEvent[] }
  | { type: 'refused'; code: string }
  | { type: 'stale' };
