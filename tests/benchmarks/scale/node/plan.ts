/** What the benchmark asks of the generator, and what a room of any server offers it. */

import type { Player } from './play/player';
import type { Line } from './wire';

export interface Plan {
  server: 'ludolog' | 'colyseus' | 'aiohttp';
  url: string;
  seats: number;
  spectators: number;
  /** See `Match`. */
  cut_within: number | null;
  /** The chance that a player goes home after a match, and a new guest takes the seat. */
  turnover: number;
  /** Whether Ludolog's players sign what they send. */
  signs: boolean;
  /** If given, every game is opened in one of these partitions. */
  partitions: { among: number[]; of: number } | null;
}

export interface Member {
  readonly line: Line;
  /** Null between matches, and for a spectator. */
  readonly player: Player | null;
}

export interface Room {
  readonly members: Member[];
  /** Signs in and connects. */
  gather(): Promise<void>;
  /** Plays one match after another. */
  play(): void;
}
