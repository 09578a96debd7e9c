/** A table's people, who stay out of its log; see docs/club-records.md. */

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
