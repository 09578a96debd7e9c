import { t } from '@webclient/i18n/shell';
import { useNames } from '@webclient/shell/names';
import type { Seat } from '../match/match';
import { text } from '../text/text';

/** A name for each seat. Bots are always labelled, and numbered when there are several. */
export function useSeatNames(seats: Seat[]): string[] {
  const nameOf = useNames(seats.flatMap(({ player }) => player ?? []));
  const bots = seats.filter(({ player }) => !player);
  return seats.map((seat) => {
    if (seat.player) return seat.bot ? `${nameOf(seat.player)} (${t().bot})` : nameOf(seat.player);
    const name = seat.strength ? text().botNames[seat.strength] : t().bot;
    return bots.length > 1 ? `${name} ${bots.indexOf(seat) + 1}` : name;
  });
}
