import { openGame } from '../api/games';
import { commandRoom, openRoom, type NewRoom } from '../api/rooms';
import { loadGame } from '../games/registry';
import { navigationFromHere, to, type How } from './router';
import { ensureNamed } from './session';

export async function goWhenOpen(address: Promise<string>, how: How): Promise<void> {
  const navigate = navigationFromHere();
  navigate(await address, how);
}

export const goToGame = (opening: Promise<{ game_id: string }>, how: How): Promise<void> =>
  goWhenOpen(
    opening.then(({ game_id }) => to.game(game_id)),
    how,
  );

export async function startGame(kind: string, options: object, how: How = 'assign'): Promise<void> {
  if (await ensureNamed()) await goToGame(openGame(kind, options), how);
}

export async function startRoom(
  terms: NewRoom,
  { plays = true, rival = undefined as string | undefined } = {},
): Promise<void> {
  async function open(): Promise<string> {
    const [{ room_id }, game] = await Promise.all([openRoom(terms, rival), loadGame(terms.game)]);
    if (!plays) return to.room(room_id);
    // The host has the first seat. If this fails, the room's page asks again, and says why.
    await commandRoom(room_id, { type: 'join', ...game.rooms?.seating() }).catch(() => null);
    return to.room(room_id, 'join');
  }
  if (await ensureNamed()) await goWhenOpen(open(), 'assign');
}
