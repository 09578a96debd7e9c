import type { Room } from '../room/room';

export interface Seat {
  player: string | null;
  bot: boolean;
  ready: boolean;
  place: number | null;
  /** The leaderboard that its result went to. */
  board: string | null;
}

/** What the server shows of any turn-based game; see docs/protocol.md. */
export interface View extends Room {
  fewest: number;
  has_bot: boolean;
  seats: Seat[];
  /** The viewer's. */
  seat: number | null;
  to_move: number | null;
  deadline: number | null;
  ending: 'played' | 'resigned' | 'timed_out' | null;
  moves: number;
  /** The game's own view, once the match has started. */
  game: unknown;
}

export const hasStarted = (view: View): boolean => view.game !== null;
