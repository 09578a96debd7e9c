import { askRematch } from '../api/games';
import { goWhenOpen } from '../shell/play';
import { to } from '../shell/router';
import { useLastingRoom } from './lasting';
import type { Room } from './room';

/**
 * A game that was in no room is given one. A player is ready only once their page is in it, and
 * has contributed to the seed.
 */
export function useRematch(gameId: string, { seats }: Room, seating = (): object => ({})) {
  const stay = useLastingRoom();
  return async (): Promise<void> => {
    if (stay) return stay.goOn('ready');
    const alone = seats.filter(({ player }) => player).length === 1;
    const asking = askRematch(gameId, seating());
    const wish = alone || seats.length === 2 ? 'ready' : undefined;
    await goWhenOpen(
      asking.then(({ room_id }) => to.room(room_id, wish)),
      'replace',
    );
  };
}
