import type { ComponentType } from 'preact';
import type { Account, GameStatus, Listing, Showing, Tagged } from '../api/types';
import type { Check } from '../audit/check';

export interface LiveProps {
  gameId: string;
  you: Account;
  /** The visitor came by an invitation, and wants a seat if there is one. */
  invited: boolean;
  /** The secret part of an invitation to a private room. */
  code?: string;
}

export interface LogProps {
  gameId: string;
  events: Tagged[];
}

/** How a game stands in the picture that a broadcast shows of it. */
export interface Progress {
  status: GameStatus;
  stale: boolean;
  /** `rounds` is null unless the game is a whole match, and counts the rounds that each has won. */
  seats: { player: string | null; place: number | null; rounds: number | null }[];
}

export interface PictureProps {
  gameId: string;
  /** By seat. */
  names: string[];
  /** Called whenever it changes, and with null if the server refuses to show the game. */
  onProgress: (progress: Progress | null) => void;
}

/** The heavy part of a game, loaded only to play it or to look at it. */
export interface Table {
  Live: ComponentType<LiveProps>;
  /** Plays a whole log. */
  Replay: ComponentType<LogProps>;
  /** The game as it stands after some events, for the auditor. */
  Still: ComponentType<LogProps>;
  /** For a broadcast: the boards alone, as a spectator with no account sees them, once they exist. */
  Picture?: ComponentType<PictureProps>;
  /** Play that needs no server, within a stage. */
  Practice?: ComponentType;
}

export interface Queue {
  /** Whether it is closed to guests. */
  rated: boolean;
  /** What the player is to be seated with. */
  seating(): object;
}

export interface OptionsFormProps {
  options: object;
  /** Only a new room takes bots as an option. */
  isNew: boolean;
  onChange: (options: object) => void;
}

/** What a game needs to be played in lasting rooms. */
export interface Rooms {
  /** The options that the form for a new room begins with. */
  usual: object;
  OptionsForm: ComponentType<OptionsFormProps>;
  /** In a few short parts, the first of which can stand as a title. */
  describe(options: object): string[];
  /** What the player is to be seated with. */
  seating(): object;
}

/** A figure of each game, which a player's page follows over time. */
export interface Trend {
  /** Without one, it is offered the games of every mode. */
  mode?: string;
  label(): string;
  value(showing: Showing): number | null;
  format(value: number): string;
  /** Whether its highest is a personal best. */
  hasBest?: boolean;
}

/** What the shell asks of a game: the default export of the `index.ts` in its `page` folder. */
export interface Game {
  /** Pages list games by this number, and then in the server's order. */
  place: number;
  /** The ways to start playing, on the home page. */
  Launcher: ComponentType;
  Help: ComponentType;
  rooms?: Rooms;
  /** In the lobby, for a game that gathers people in a way of its own. */
  RoomForm?: ComponentType;
  trends?: Trend[];
  /** Those by which a history can be filtered. */
  playedModes?: string[];
  /** Whether its table has `Practice`. */
  hasPractice?: boolean;
  /** By the name that follows `KIND-`. */
  queues?: Map<string, Queue>;
  Settings?: ComponentType;
  words(): GameWords;
  /** One line on how a player did, for a history. */
  summarise(mode: string, stats: Record<string, number>): string;
  /** How a player gives an unfinished game up from their list, and what that costs them. */
  givingUp(listing: Listing, playerId: string): { command: Tagged; why: string };
  /** Where an event's page sends those who want one game's results. */
  resultsPage?(gameId: string, invitation: string | null): string;
  loadTable(): Promise<Table>;
  /** The pages under `#/KIND`. They are shown even if the server cannot be reached. */
  loadPages?(): Promise<{ Pages: ComponentType }>;
  /** Only a game whose rules are in the client has one. */
  loadCheck?(): Promise<{ check: Check }>;
}

/** The part of a game's message catalogue that the shell reads. */
export interface GameWords {
  title: string;
  /** By mode. A leaderboard or a queue `KIND-NAME` goes by the entry for its NAME. */
  modes: Record<string, string>;
  /** For a leaderboard that adds up wins: what its cost is, and how it breaks ties. */
  cost: string;
  tieRule: string;
  /** What the game's check can find wrong. */
  findings: Record<string, string>;
  /** What that check leaves to `ludolog verify`. The audit page shows it beside its verdict. */
  checkLimits?: string;
  /** What the game keeps in this browser alone. */
  keptOnDevice?: string;
}
