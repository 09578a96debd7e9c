import { t } from '../i18n/shell';
import { useNames } from '../shell/names';

/** A name for each seat. Bots are always labelled, and numbered when there are several. */
export function useSeatNames<Seat extends { player: string | null; bot: boolean }>(
  seats: Seat[],
  botName: (seat: Seat) => string = () => t().bot,
): string[] {
  const nameOf = useNames(seats.flatMap(({ player }) => player ?? []));
  const bots = seats.filter(({ player }) => !player);
  return seats.map((seat) => {
    if (seat.player) return seat.bot ? `${nameOf(seat.player)} (${t().bot})` : nameOf(seat.player);
    return bots.length > 1 ? `${botName(seat)} ${bots.indexOf(seat) + 1}` : botName(seat);
  });
}
