import { t } from '@webclient/i18n/shell';
import { useSeatNames as useRoomNames } from '@webclient/room/useSeatNames';
import type { Seat } from '../match/match';
import { text } from '../text/text';

/** The server's bots are named for their strength. */
export const useSeatNames = (seats: Seat[]): string[] =>
  useRoomNames(seats, ({ strength }) => (strength ? text().botNames[strength] : t().bot));
