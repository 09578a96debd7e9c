/** What the server sends and takes; see docs/duplicate-protocol.md. */

import type { Act, Arbitration, Choice, Marking, Seated } from './club/wire';

export const FORMULAS = ['normal', '7sur8', '7et8', 'joker', 'joker-7sur8', 'joker-7et8'] as const;
export const CLOCKS = [null, 300, 180, 120, 90, 60] as const;
export const NUMBERED_GAMES = 500;
export const FIRST_JOKER_GAME = 451;

export type Formula = (typeof FORMULAS)[number];
export type Seconds = (typeof CLOCKS)[number];
export type Language = 'fr' | 'en';

export interface Lexicon {
  name: string;
  hash: string;
  language: Language;
}

export interface Move {
  coord: string;
  /** The whole main word, with each blank in lower case. */
  word: string;
  score: number;
}

export interface Cue {
  rack: string;
  coord: string;
  word: string;
}

export interface Turn {
  draw: string;
  rack: string;
  top: number;
  placed: Move;
  stays: string;
  isotops: number;
  tops: Move[];
  subtops: Move[];
  finders?: number;
}

/** At an arbitrated table it is a mark, and has `points` in place of `ms`. */
export interface Result extends Partial<Marking> {
  move: Move | null;
  score: number;
  unknown: string[];
  solo: boolean;
  ms?: number;
}

export interface Standing extends Partial<Seated> {
  /** Null for a player on paper. */
  player_id: string | null;
  rank: number;
  total: number;
  negative: number;
  percent: number;
  solos: number;
  ms: number;
  left: boolean;
  aided: boolean;
  last: Result | null;
}

export interface Options {
  formula: Formula;
  source: 'bag' | 'numbered' | 'sheet' | 'typed';
  number: number | null;
  seconds: Seconds;
  competition: boolean;
  topping: boolean;
  target: boolean;
  table: boolean;
  arbitration: Arbitration | null;
}

export interface Own {
  prepared: Move | null;
  tried: Move | null;
  validated: boolean;
  ranked: boolean;
  /** On a leaderboard, or with the first attempts at a numbered game. */
  compared: boolean;
  aided: boolean;
  /** The player's number at an arbitrated table. */
  table: number | null;
  results: Result[];
}

export interface View {
  status: 'waiting' | 'dealing' | 'thinking' | 'choosing' | 'review' | 'finished';
  options: Options;
  lexicon: Lexicon;
  host: string | null;
  board: string[];
  unplayed: string;
  move: number;
  draw: string | null;
  rack: string | null;
  target: number | null;
  opened: number | null;
  deadline: number | null;
  paused: number | null;
  no_move: string | null;
  turns: Turn[];
  tops: number;
  standings: Standing[];
  answered: string[];
  you: Own | null;
  quit: boolean;
  invitation: string | null;
  rules: number;
  aids: boolean;
  /** While the arbiter chooses its word. */
  unplaced: Pick<Turn, 'draw' | 'rack'> | null;
  /** For the host, with the suggested one first. */
  choices: Choice[];
  played_out: boolean;
  /** For each of `turns`, the tables whose slips have yet to be entered. */
  missing: number[][];
  rulings: Record<string, boolean>;
  correctors: string[];
  volunteers: string[];
}

export type Answer = Pick<Move, 'word' | 'coord'>;

export type Command =
  | { type: 'join' | 'leave' | 'pause' | 'resume' | 'close' | 'use_aids' | 'quit' }
  | { type: 'next'; rack?: string; draw?: 'redraw' | 'irregular' }
  | ({ type: 'prepare' | 'validate'; move: number } & Partial<Answer>)
  | { type: 'hand_in'; answers: (Answer | null)[] }
  | Act;

export interface NumberedGame {
  number: number;
  formula: Formula;
  lexicon: Lexicon;
  turns: Turn[];
}

export const formulaOf = (number: number): Formula =>
  number >= FIRST_JOKER_GAME ? 'joker' : 'normal';
