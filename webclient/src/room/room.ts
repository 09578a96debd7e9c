import { sendCommand } from '../api/games';
import type { GameStatus, Tagged } from '../api/types';
import { you } from '../shell/session';
import { ask } from '../ui/Question';
import { useAction } from '../ui/useAction';
import { useIsAway, useLastingRoom } from './lasting';
import { roomText } from './text';

export interface Fixture {
  tournament: string;
}

/** What the views of all games with seats have in common. */
export interface Room {
  status: GameStatus;
  capacity: number;
  public: boolean;
  /** Whether a queue has opened it. */
  arranged: boolean;
  rated: boolean;
  /** Whether a lasting room has opened it, and whom that has named as its host. */
  convened: boolean;
  host: string | null;
  /** Set if a tournament has opened it. It then has no host, and seats are kept until `ready_by`. */
  fixture: Fixture | null;
  ready_by: number | null;
  /** By player, those who have lost their seat in a fixture. */
  forfeits: Record<string, 'late' | 'gave_up'>;
  /** Whether the host has removed the viewer. */
  barred: boolean;
  invitation: string | null;
  /** The server's own bots have no player. */
  seats: { player: string | null; bot: boolean; ready: boolean }[];
}

export const hostOf = ({ arranged, fixture, host, seats }: Room): string | null =>
  arranged || fixture ? null : (host ?? seats.find(({ player }) => player)?.player ?? null);

export const isHosting = (room: Room): boolean => hostOf(room) === you.value?.player_id;

export const abandonedTitle = ({ fixture }: Room): string =>
  fixture ? roomText().noShow : roomText().abandoned;

/** The seated people who would lose a match unseen. A program needs no page to be there. */
export function useAbsentees({ seats }: Room): string[] {
  const isAway = useIsAway();
  return seats.flatMap(({ player, bot, ready }) =>
    player && !bot && !ready && isAway(player) ? [player] : [],
  );
}

export type RoomCommands = ReturnType<typeof useRoomCommands>;

/** Sends a waiting room's commands in the order that they were given. */
export function useRoomCommands(gameId: string) {
  const { run, error } = useAction({ queued: true });
  const stay = useLastingRoom();
  const order = (command: Tagged & Record<string, unknown>) => sendCommand(gameId, command);
  const send = (command: Tagged & Record<string, unknown>) => run(() => order(command));
  const ownsRoom = !!stay && stay.room.host === stay.playerId;
  const unseat = (player: string) =>
    ownsRoom ? stay.send({ type: 'unseat', player }) : order({ type: 'remove_player', player });
  async function removePlayer(player: string, name: string): Promise<void> {
    const question = { action: roomText().removePlayer, why: roomText().removeWhy(name) };
    if (ownsRoom || (await ask(question))) run(() => unseat(player));
  }
  return { run, error, send, unseat, removePlayer };
}
