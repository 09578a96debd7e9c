/** What a Tetris game accepts and announces; see docs/tetris-protocol.md. */

import type { GameStatus } from '@webclient/api/types';
import type { Custom, Handicap } from '../engine/custom';
import type { Mode } from '../engine/modes';
import type { BoardState, Handling, Outcome } from '../engine/state';

export const STRENGTHS = ['easy', 'medium', 'hard', 'expert'] as const;
export type Strength = (typeof STRENGTHS)[number];

export const TACTICS = ['random', 'attackers', 'weakest'] as const;
/** A tactic, or a chosen seat. */
export type Aim = (typeof TACTICS)[number] | number;

export interface Options {
  mode: Mode;
  capacity?: number;
  teams?: number;
  first_to?: number;
  win_by?: number;
  custom?: Custom;
  bots?: Strength[];
  ready?: boolean;
}

export interface Batch {
  seat: number;
  start: number;
  end: number;
  keys: number[];
}

export interface KeysCommand extends Batch {
  type: 'keys';
  checksums: number[];
  seen: number;
}

/** A seat's number comes to mean someone else when an earlier seat is left; an occupant does not. */
export type Sitter = { occupant: number } | { seat: number };

export type Command =
  | KeysCommand
  | { type: 'join'; handling: Handling }
  | { type: 'ready'; ready: boolean; handling: Handling }
  | { type: 'add_bot'; strength: Strength; count: number }
  | ({ type: 'remove_bot' } & Sitter)
  | { type: 'remove_player'; player: string }
  | ({ type: 'set_team'; team: number } & Sitter)
  | { type: 'set_handicap'; occupant: number; handicap: Handicap }
  | { type: 'aim'; at: Aim }
  | { type: 'start' | 'leave' | 'pause' | 'interrupt' | 'resume' };

type StopReason = 'paused' | 'interrupted' | 'outage';

export interface Clock {
  frame: number;
  at: number | null;
  stopped: StopReason | null;
}

export interface Occupant {
  player: string | null;
  bot: boolean;
  strength: Strength | null;
  ready: boolean;
  handling: Handling;
}

export interface SeatView extends Occupant {
  /** Null under rules version 1, and in a replay. */
  occupant: number | null;
  team: number | null;
  handicap: Handicap;
  aim: Aim;
  place: number | null;
  attacks: number;
  keys: number;
  round_keys: number;
  board: BoardState | null;
}

/** One followed seat of a large room. */
export interface Part extends Pick<SeatView, 'attacks' | 'keys' | 'round_keys'> {
  seat: number;
  board: BoardState;
}

export interface Chart {
  /** Frames between two points. */
  step: number;
  seats: Record<'height' | 'progress', number[]>[];
}

export type Unranked =
  | 'bot'
  | 'only_bots'
  | 'teams'
  | 'custom'
  | 'walkover'
  | 'paused'
  | 'interrupted'
  | 'slow'
  | 'incomplete'
  | 'no_score';

export interface Result {
  place: number;
  outcome: Outcome | null;
  stats: Record<'frames' | 'score' | 'rows' | 'level' | 'pieces' | 'attack', number> & {
    faults?: number;
  };
  score: { board: string; value: number } | null;
  unranked: Unranked | null;
}

export interface View {
  mode: Mode;
  status: GameStatus;
  capacity: number;
  public: boolean;
  teams: number;
  first_to: number;
  win_by: number;
  custom: Custom;
  arranged: boolean;
  convened: boolean;
  host: string | null;
  rated: boolean;
  barred: boolean;
  rules: number;
  /** During an interruption, until when the run can be resumed and still be ranked. */
  resume_by: number | null;
  /** The side that won each finished round; null for a draw. */
  rounds: (number | null)[];
  invitation: string | null;
  pieces: number[];
  clock: Clock;
  seats: SeatView[];
  results: Result[] | null;
  chart: Chart | null;
}

export type Event =
  | ({ type: 'room_opened'; mode: Mode; capacity: number; public: boolean } & Partial<
      Pick<View, 'teams' | 'first_to' | 'win_by' | 'custom' | 'arranged' | 'rated'>
    >)
  | ({ type: 'seat_taken'; team?: number | null } & Occupant)
  | { type: 'team_set'; seat: number; team: number }
  | { type: 'handicap_set'; seat: number; handicap: Handicap }
  | { type: 'governed'; host: string | null }
  | { type: 'rows_raised'; seat: number; holes: number[] }
  | { type: 'player_barred'; player: string }
  | { type: 'seat_changed'; seat: number; ready: boolean; handling: Handling }
  | { type: 'seat_left'; seat: number }
  | { type: 'match_started' }
  | { type: 'round_finished'; winner: number | null }
  | { type: 'round_started' }
  | { type: 'game_finished'; results: Result[] }
  | { type: 'game_abandoned' }
  | { type: 'pieces_dealt'; pieces: number[] }
  | { type: 'clock_started'; frame: number; at: number }
  | { type: 'clock_stopped'; frame: number; reason: StopReason; resume_by?: number }
  | ({ type: 'keys_played' } & Batch)
  | { type: 'board_advanced'; seat: number; end: number }
  | {
      type: 'garbage_sent';
      seat: number;
      target: number;
      rows: number;
      hole: number;
      frame: number;
      arrival: number;
      /** Of each row, if they are not all in one column. */
      holes?: number[];
    }
  | { type: 'aimed'; seat: number; at: Aim }
  | { type: 'checksum_differed'; seat: number }
  | { type: 'board_left'; seat: number }
  | { type: 'knocked_out'; seat: number; frame: number; place: number };
