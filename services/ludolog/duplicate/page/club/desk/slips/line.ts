/** The command line in which slips are typed; see docs/club-desk.md. */

import { fold, writeWord } from '../../../rules/notation';
import {
  LAST_TABLE,
  PENALTY_REASONS,
  WARNING_REASONS,
  type PenaltyReason,
  type WarningReason,
  type WrittenSlip,
} from '../../wire';

export const LONGEST_LINE = 400;
export const REASONS = { warning: WARNING_REASONS, penalty: PENALTY_REASONS };

/** Each sign has its twin on the same key of an AZERTY keyboard, so Shift and Caps Lock do not matter. */
const TWINS: Record<string, string> = { µ: '*', ':': '/', '=': '+', '§': '!' };
const SANCTION = /(\+\+|\+|!)(\d?)/g;
const TABLES = /^(\d+)(?:-(\d+))?$/;
const SQUARE = /^([a-z]\d+|\d+[a-z])$/i;

export type Sanction = keyof typeof REASONS;
export type Fault =
  'no_table' | 'table' | 'too_much' | 'no_word' | 'no_reason' | 'only_tables' | 'unended';

/** Null lifts one that the slip has. */
export interface Sanctions {
  warning?: WarningReason | null;
  penalty?: PenaltyReason | null;
}

/** What was copied from a slip. */
export interface Copied {
  letters?: string;
  square?: string;
  claimed?: number;
  /** The letters come after the score, so they may be just the start of the word. */
  abridged?: boolean;
}

export interface SlipLine {
  kind: 'slip';
  /** None, with `gives`, stands for all those that are still missing. */
  tables: number[];
  gives?: 'top' | 'no_slip';
  copied: Copied;
  sanctions: Sanctions;
  /** A sanction whose reason has yet to be typed. */
  asks?: Sanction;
  fault?: Fault;
}

export type Line =
  SlipLine | { kind: 'empty' | 'undo' } | { kind: 'answer'; letter: string; name: string };

function tablesOf(token: string, isSeated: (table: number) => boolean): number[] | null {
  const [, from, to = from] = TABLES.exec(token) ?? [];
  const [first, last] = [Number(from), Number(to)];
  if (!(first >= 1 && first <= last && last <= LAST_TABLE)) return null;
  // A hall's numbers have gaps, but a range that starts or ends in one is a slip of the finger.
  return Array.from({ length: last - first + 1 }, (_, index) => first + index).filter(
    (table) => table === first || table === last || isSeated(table),
  );
}

function copy(line: SlipLine, token: string): void {
  const { copied } = line;
  const key = /^\d{1,4}$/.test(token) ? 'claimed' : SQUARE.test(token) ? 'square' : 'letters';
  if (copied[key] !== undefined || (key === 'letters' && /\d/.test(token))) line.fault = 'too_much';
  else if (key === 'claimed') copied.claimed = Number(token);
  else copied[key] = token;
  if (key === 'letters') copied.abridged = copied.claimed !== undefined;
}

/** Takes the sanctions out of the text. */
function sanction(line: SlipLine, text: string): string {
  return text.replace(SANCTION, (_, sign: string, digit: string) => {
    const kind = sign === '+' ? 'warning' : 'penalty';
    const reason = digit === '0' ? null : REASONS[kind][Number(digit) - 1];
    if (!digit) line.asks = kind;
    if (reason === undefined) line.fault = 'no_reason';
    else line.sanctions = { ...line.sanctions, [kind]: reason };
    return ' ';
  });
}

export function readLine(typed: string, isSeated: (table: number) => boolean): Line {
  const answer = /^([a-z])(?:\s+(.*))?$/i.exec(typed.trim());
  if (answer) return { kind: 'answer', letter: answer[1].toLowerCase(), name: answer[2] ?? '' };
  // A numeric keypad has no space bar, and its dot is a comma in some countries.
  const text = fold(typed.replace(/[µ:=§]/g, (twin) => TWINS[twin]))
    .replace(/[.,;]/g, ' ')
    .trim();
  if (!text || text === '-') return { kind: text ? 'undo' : 'empty' };

  const gives = text.endsWith('*') ? 'top' : text.endsWith('/') ? 'no_slip' : undefined;
  const line: SlipLine = { kind: 'slip', tables: [], gives, copied: {}, sanctions: {} };
  const tokens = sanction(line, gives ? text.slice(0, -1) : text)
    .replace(/^\d+(?=[a-z([])/i, '$& ')
    .split(/\s+/)
    .filter(Boolean);
  // Two numbers are a table and its score, unless a semicolon says that they are a list.
  const isList =
    tokens.length > (typed.includes(';') ? 1 : 2) && tokens.every((it) => TABLES.test(it));
  if (isList && !gives) line.fault ??= 'unended';
  for (const [index, token] of tokens.entries()) {
    const tables = (gives || isList || !index) && tablesOf(token, isSeated);
    if (tables) line.tables = [...new Set([...line.tables, ...tables])].sort((a, b) => a - b);
    else if (tables === false) copy(line, token);
    else line.fault = /^[\d-]+$/.test(token) ? 'table' : index ? 'only_tables' : 'no_table';
  }
  const { letters, square, claimed } = line.copied;
  if (!gives && !tokens.length) line.fault = 'no_table';
  if (square && !letters && claimed === undefined) line.fault ??= 'no_word';
  return line;
}

export const isBare = ({ gives, copied }: SlipLine): boolean =>
  !gives && !Object.keys(copied).length;

/** The line that would enter this slip again. */
export function lineOf(table: number, slip: WrittenSlip): string {
  const { word, coord, claimed, zero, warning, penalty } = slip;
  const parts = [
    table,
    word && writeWord(word),
    coord,
    zero && !word ? '0' : claimed?.toString(),
    warning && `+${WARNING_REASONS.indexOf(warning) + 1}`,
    penalty && `!${PENALTY_REASONS.indexOf(penalty) + 1}`,
  ];
  return parts.filter(Boolean).join(' ');
}
