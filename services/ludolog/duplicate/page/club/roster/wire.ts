/** A table's people, who stay out of its log; see docs/club-records.md. */

export const FIRST_PHONE_TABLE = 501;
export const LARGEST_LIST = 256 * 1024;
export const LAST_MOVE = 100;
export const LONGEST_NAME = 64;
export const LONGEST_TITLE = 80;
export const MOST_PLAYERS = 250;

export interface Person {
  name: string;
  category: string;
  club: string;
}

export interface Entry extends Person {
  seat: number;
  table: number;
  player_id: string | null;
}

export interface StoredRoster {
  tag: string;
  title: string;
  code: string | null;
  players: Entry[];
}

export interface RosterChanges {
  title?: string;
  /** With `new`, a seat that has another name is refused. */
  players?: ({ seat: number; new?: boolean } & Partial<Person>)[];
  erase?: 'all' | number[];
}

export interface Member extends Person {
  line: number;
  table: number | null;
}

export interface RecentTable {
  game_id: string;
  time: number;
  title: string;
  names: number;
}

export interface Placing extends Entry {
  rank: number;
  category_rank: number | null;
  total: number;
  negative: number;
  percent: number;
  solos: number;
  warnings: number;
  deductions: number;
}

export interface Results {
  invitation: string | null;
  title: string;
  arbiter: string;
  began: number | null;
  status: 'provisional' | 'final' | 'stopped';
  moves: number;
  tops: number;
  standings: Placing[];
}
