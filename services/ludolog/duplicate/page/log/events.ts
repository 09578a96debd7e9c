/** A log's commands and events, as far as the audit and the replay read them. */

import type { Arbitration, PenaltyReason, WarningReason, ZeroReason } from '../club/wire';
import type { Cue, Formula, Lexicon, Move, Result, Turn } from '../wire';

interface LoggedOptions {
  formula?: Formula | null;
  number?: number | null;
  sheet?: Cue[] | null;
  arbitration?: Arbitration;
}

export interface Written {
  word?: string | null;
  coord?: string | null;
}

export interface Slip {
  move: Move | null;
  /** The words that it forms and that the lexicon lacks. */
  unknown: string[];
  claimed?: number | null;
  zero?: ZeroReason | null;
  warning?: WarningReason | null;
  penalty?: PenaltyReason | null;
}

export interface Logged extends Written, Omit<Slip, 'move' | 'unknown'> {
  type: string;
  answers?: (Written | null)[];
  rack?: string | null;
  draw?: 'redraw' | 'irregular';
  move?: number;
  tables?: number[];
  first?: number | null;
  what?: 'rack' | 'word';
  replaces?: boolean;
  missing?: number;
}

export type Ruling =
  | { type: 'word_placed'; move: Move; stays: string }
  | { type: 'word_taken_back' | 'rack_taken_back' }
  | { type: 'aids_ruled'; allowed: boolean }
  | { type: 'seated'; tables: number[]; first: number; player: string | null }
  | { type: 'attended'; table: number; first: number; last: number | null }
  | { type: 'unseated'; table: number }
  | { type: 'renumbered'; table: number; to: number }
  | { type: 'appointed' | 'dismissed'; player: string }
  | { type: 'slip_recorded'; move: number; tables: number[]; slip: Slip }
  | { type: 'slip_retracted'; move: number; table: number }
  | { type: 'word_ruled'; word: string; valid: boolean }
  | { type: 'ranked'; standings: [table: number, rank: number, total: number][] };

export type Event =
  | { type: 'game_opened'; host: string | null; lexicon: Lexicon; options: LoggedOptions }
  | { type: 'move_asked'; rack: string | null }
  | { type: 'dealt'; turns: Turn[] }
  | { type: 'move_opened' | 'game_ended' | 'game_abandoned' }
  | { type: 'move_prepared'; player: string; move: Move; unknown: string[]; kept: boolean }
  | { type: 'move_closed'; results: Record<string, Result> }
  | Ruling;
