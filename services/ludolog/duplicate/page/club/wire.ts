/** What an arbitrated table adds to the protocol; see docs/club-protocol.md. */

import type { Formula, Lexicon, Move, Result, Standing, Turn, View } from '../wire';

export const ZERO_REASONS = ['no_slip', 'misplaced', 'late', 'two_slips', 'unreadable'] as const;
export const WARNING_REASONS = [
  'wrong_score',
  'no_score',
  'blank',
  'reference',
  'unreadable',
  'conduct',
] as const;
export const PENALTY_REASONS = ['shifted', 'incomplete', 'conduct'] as const;
export const LATE_SHARES = ['zero', 'third', 'half'] as const;
export const LAST_TABLE = 999;

export type ZeroReason = (typeof ZERO_REASONS)[number];
export type WarningReason = (typeof WARNING_REASONS)[number];
export type PenaltyReason = (typeof PENALTY_REASONS)[number];

export interface Arbitration {
  free_warnings: number;
  penalty: number;
  solo_bonus: number;
  solo_players: number;
  late_share: (typeof LATE_SHARES)[number];
  checks_scores: boolean;
  best_first_word: boolean;
}

export interface Marking {
  /** The score with a solo's bonus, less the deduction. */
  points: number;
  by?: 'paper' | 'phone';
  absence?: 'missing' | 'late' | 'left';
  claimed?: number;
  zero?: ZeroReason;
  warning?: WarningReason;
  penalty?: PenaltyReason;
  deduction?: number;
  corrected?: boolean;
}

export type Mark = Result & Marking;

export interface Seated {
  table: number;
  /** Unlike the table number, it never changes and is never given again. */
  seat: number;
  warnings: number;
  deductions: number;
  /** The player's first move, and their last if they have left. */
  moves: [number, number | null];
}

export interface Choice extends Move {
  leave: string;
}

export interface WrittenSlip {
  word?: string;
  coord?: string;
  claimed?: number;
  zero?: ZeroReason;
  warning?: WarningReason;
  penalty?: PenaltyReason;
}

export type Act =
  | { type: 'place'; move: number; word: string; coord?: string }
  | { type: 'take_back'; move: number; what: 'rack' | 'word' }
  | { type: 'allow_aids'; allowed: boolean }
  | { type: 'seat'; tables: number[]; first?: number }
  | { type: 'attend'; table: number; first: number; last?: number }
  | { type: 'unseat'; table: number }
  | { type: 'renumber'; table: number; to: number }
  | { type: 'volunteer' }
  | { type: 'appoint' | 'dismiss'; player: string }
  | ({
      type: 'record';
      move: number;
      tables: number[];
      replaces?: boolean;
      rack?: string;
    } & WrittenSlip)
  | { type: 'retract'; move: number; table: number; rack?: string }
  | { type: 'rule_word'; word: string; valid: boolean }
  | { type: 'finish'; missing?: number };

export interface Scorebook extends Pick<
  View,
  'status' | 'quit' | 'host' | 'correctors' | 'rulings' | 'tops'
> {
  /** When the first move opened. */
  began: number | null;
  lexicon: Lexicon;
  formula: Formula;
  settings: Arbitration;
  turns: Required<Pick<Turn, 'draw' | 'rack' | 'top' | 'placed' | 'stays' | 'finders'>>[];
  standings: (Standing & Seated & { marks: Mark[] })[];
}
