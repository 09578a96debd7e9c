/** What the tournament routes take and answer; see docs/tournaments-protocol.md. */

import { get } from '../api/http';
import { randomText } from '../api/random';
import { postCommand } from '../api/signed';

export type Format = 'single' | 'double' | 'round-robin' | 'swiss' | 'arena' | 'heats' | 'contest';
export type Status = 'scheduled' | 'playing' | 'concluded' | 'finished' | 'cancelled';
export type Seeding = 'draw' | 'rating' | 'hand';
export type When = 'running' | 'coming' | 'past';

export interface Discipline {
  game: string;
  name: string;
  solo: boolean;
  fewest: number;
  most: number;
  rated: boolean;
  has_bot: boolean;
}

export interface Stage {
  format: Format;
  discipline: string;
  first_to: number;
  final_first_to: number | null;
  third_place: boolean;
  reset: boolean;
  groups: number;
  rounds: number | null;
  seconds: number;
  attempts: number;
  heat_size: number;
  advance: number | null;
}

export interface Terms {
  game: string;
  stages: Stage[];
  starts_at: number;
  capacity: number;
  by_invitation: boolean;
  seeding: Seeding;
  check_in_minutes: number;
  grace_seconds: number;
  delay_seconds: number;
  appeal_seconds: number;
  signed: boolean;
  bots: number;
}

export interface SeriesName {
  series_id: string;
  name: string;
}

export interface Card {
  tournament_id: string;
  name: string;
  series: SeriesName | null;
  game: string;
  formats: Format[];
  status: Status;
  starts_at: number;
  check_in_at: number | null;
  entrants: number;
  capacity: number;
  by_invitation: boolean;
  rehearsal: boolean;
  winners: (string | null)[];
  /** That of the player who was asked for. */
  place: number | null;
}

export interface Entrant {
  /** Null for one of the server's bots. */
  player: string | null;
  bot: boolean;
  status:
    | 'entered'
    | 'checked_in'
    | 'left'
    | 'removed'
    | 'absent'
    | 'playing'
    | 'withdrawn'
    | 'disqualified';
  seed: number | null;
}

export interface StageProgress {
  round: number;
  rounds: number | null;
  unit: string | null;
  ends_at: number | null;
  is_over: boolean;
}

export type Source = ['winner' | 'loser', string] | null;

export interface Match {
  id: string;
  stage: number;
  bracket: string;
  round: number;
  slot: number;
  /** Indexes into the entrants. */
  players: (number | null)[];
  sources: Source[] | null;
  /** The entrants of its latest game, in the order of their seats. */
  seats: number[];
  first_to: number;
  status: 'future' | 'paired' | 'open' | 'over';
  wins: number[];
  /** 0 is a forfeit. */
  places: number[] | null;
  how: 'played' | 'bye' | 'walkover' | 'ruling' | 'seed' | 'void' | null;
  games: string[];
  game: string | null;
  opened_at: number | null;
  value: number | null;
}

export type MatchRow = [
  entrant: number,
  place: number | null,
  points: number,
  wins: number,
  draws: number,
  losses: number,
  ...tieBreaks: number[],
];

export type ContestRow = [
  entrant: number,
  place: number | null,
  best: number | null,
  attempts: number,
  cost: number | null,
  game: string | null,
];

export type Row = MatchRow | ContestRow;

export interface Ruling {
  time: number;
  by: string | null;
  type:
    | 'paused'
    | 'resumed'
    | 'removed'
    | 'disqualified'
    | 'corrected'
    | 'replayed'
    | 'amended'
    | 'seeded'
    | 'cancelled'
    | 'postponed'
    | 'abandoned';
  match: string | null;
  entrant: number | null;
  places: number[] | null;
  undid: number;
}

export interface Bulletin {
  tournament_id: string;
  name: string;
  description: string;
  series: SeriesName | null;
  time: number;
  revision: number;
  since: number;
  status: Status;
  ending: 'organiser' | 'too_few' | null;
  terms: Terms;
  acts: number;
  organisers: string[];
  paused: boolean;
  check_in_at: number | null;
  final_at: number | null;
  stages: StageProgress[];
  featured: string[];
  /** The match that an organiser has asked the broadcast to show. */
  chosen: string | null;
  entrants: Entrant[];
  /** By stage, and then by group. */
  tables: Row[][][];
  matches: Match[];
  rulings: Ruling[];
  standings: [entrant: number, place: number | null][] | null;
}

export type BulletinChange = Partial<Bulletin> & Pick<Bulletin, 'revision' | 'since'>;

export type Command =
  | { type: 'check_in' | 'withdraw' | 'start' | 'pause' | 'resume' | 'finish' | 'cancel' }
  | { type: 'enter'; invitation?: string }
  | { type: 'attempt'; preferences?: object }
  | { type: 'amend'; terms: Terms; acts: number }
  | { type: 'appoint' | 'dismiss' | 'remove' | 'disqualify'; player: string }
  | { type: 'seed'; order: number[]; acts: number }
  | { type: 'feature'; match: string | null }
  | { type: 'correct'; match: string; places: number[]; acts: number; undoes?: number }
  | { type: 'replay'; match: string; acts: number; undoes?: number };

export const pathOf = (id: string): string => `tournaments/${encodeURIComponent(id)}`;

export const fetchBulletin = (id: string, after?: number): Promise<BulletinChange> =>
  get(pathOf(id), { after });

export function sendCommand(id: string, asked: Command): Promise<{ revision: number }> {
  const { invitation, ...command } = { invitation: undefined, ...asked };
  return postCommand(`${pathOf(id)}/commands`, id, command, { id: randomText(), invitation });
}
