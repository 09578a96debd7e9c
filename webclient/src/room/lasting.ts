/** What a game's page can know of the lasting room that it is shown in. */
import type { Signal } from '@preact/signals';
import { createContext, type ComponentChildren } from 'preact';
import { useContext, useEffect } from 'preact/hooks';
import { findRoom } from '../api/games';
import type { LastingRoom, RoomCommand } from '../api/rooms';
import type { Conversation } from '../chat/conversation';
import { navigationFromHere, route, to } from '../shell/router';

export interface Stay {
  room: LastingRoom;
  playerId: string;
  conversation: Conversation;
  /** Set while the visitor wants to be ready as soon as the page is watching their seat. */
  eager: Signal<boolean>;
  send(command: RoomCommand): Promise<unknown>;
  /** Asks for a seat, or else a place in line. */
  join(): Promise<unknown>;
  /** From a match's results to the room's next match. */
  goOn(wish?: 'ready'): Promise<void>;
  /** The room's link and people, for when a game fills the window. */
  panel: ComponentChildren;
}

export const LastingRoomContext = createContext<Stay | null>(null);

export const useLastingRoom = (): Stay | null => useContext(LastingRoomContext);

/** Whether a player has no page in the room. Outside a lasting room, nobody is away. */
export function useIsAway(): (player: string) => boolean {
  const people = useLastingRoom()?.room.people;
  return (player) => !!people && !people.includes(player);
}

/** Leads from the address of a room's match into the room, if the visitor may know it. */
export function useWayToRoom(gameId: string, belongs: boolean): void {
  const invited = route.peek().path[2] === 'join';
  useEffect(() => {
    if (!belongs) return;
    const navigate = navigationFromHere();
    findRoom(gameId).then(
      ({ room_id }) => {
        if (room_id) navigate(to.room(room_id, invited ? 'join' : undefined), 'replace');
      },
      () => null,
    );
  }, [belongs]);
}
