/** What the HTTP routes answer; see docs/protocol.md. */

export const PLAYER_ID = /^[a-z2-7]{16}$/;

export interface Account {
  player_id: string;
  name: string;
  guest: boolean;
  moderator?: boolean;
}

/** A turn-based game whose page is a plain ES module, at the address `module`. */
export interface Plugin {
  kind: string;
  module: string;
  fewest: number;
  most: number;
  has_bot: boolean;
}

export interface ServerFacts {
  version: string;
  signup: 'open' | 'invite' | 'closed';
  private: boolean;
  public_url: string | null;
  /** The kinds that it serves, in order. */
  games: string[];
  plugins: Plugin[];
  you: Account | null;
  /** If that is why `you` is null. */
  banned_until: number | null;
}

export type GameStatus = 'waiting' | 'playing' | 'finished' | 'abandoned';

export interface ListedPlayer {
  player_id: string | null;
  name: string | null;
  bot: boolean;
  place: number | null;
  stats: Record<string, number> | null;
  score: { board: string } | null;
}

export interface Listing {
  game_id: string;
  game: string;
  mode: string;
  status: GameStatus;
  capacity: number;
  time: number;
  players: ListedPlayer[];
  /** Who opened it without taking a seat. */
  host: string | null;
  /** Why it is kept off the leaderboards. */
  ruling: 'voided' | 'unranked' | null;
}

export interface OwnListing extends Listing {
  /** Whether the player loses something by staying away just now. */
  clock_runs: boolean;
}

export type Period = 'day' | 'week' | 'all';

export interface BoardName {
  board: string;
  unit: string;
}

export interface Entry {
  rank: number;
  player_id: string;
  name: string | null;
  score: number;
  cost: number;
  /** On a board of ratings, what the game of `game_id` did to the score. */
  change?: number | null;
  game_id: string;
  time: number;
}

export interface Leaderboard extends BoardName {
  total: number;
  entries: Entry[];
}

export interface PlayerRecord {
  player_id: string;
  name: string | null;
  ranks: (BoardName & { rank: number; score: number; game_id: string })[];
  total: number;
  games: Listing[];
}

/** How a player did in one game. */
export interface Showing {
  game_id: string;
  time: number;
  mode: string;
  stats: Record<string, number>;
  score: number | null;
}

export interface Seal {
  commitment: string;
  /** Null until the game has ended. */
  seed: string | null;
}

export interface GameAnswer<View> extends Seal {
  game_id: string;
  version: number;
  view: View;
}

/** A command or an event; each game defines its own. */
export interface Tagged {
  type: string;
}
