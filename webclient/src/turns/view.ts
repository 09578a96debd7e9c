import { t } from '../i18n/shell';
import type { Room } from '../room/room';
import { useNames } from '../shell/names';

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

/** A name for each seat. Bots are always labelled, and numbered when there are several. */
export function useSeatNames({ seats }: View): string[] {
  const nameOf = useNames(seats.flatMap(({ player }) => player ?? []));
  const bots = seats.filter(({ player }) => !player);
  return seats.map((seat) => {
    if (seat.player) return seat.bot ? `${nameOf(seat.player)} (${t().bot})` : nameOf(seat.player);
    return bots.length > 1 ? `${t().bot} ${bots.indexOf(seat) + 1}` : t().bot;
  });
}
