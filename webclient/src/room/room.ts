import { sendCommand } from '../api/games';
import type { GameStatus, Tagged } from '../api/types';
import { ask } from '../ui/Question';
import { useAction } from '../ui/useAction';
import { roomText } from './text';

/** What the views of all games with seats have in common. */
export interface Room {
  status: GameStatus;
  capacity: number;
  public: boolean;
  /** Whether a queue has opened it. */
  arranged: boolean;
  rated: boolean;
  /** Whether the host has removed the viewer. */
  barred: boolean;
  invitation: string | null;
  /** The server's own bots have no player. */
  seats: { player: string | null; ready: boolean }[];
}

export type RoomCommands = ReturnType<typeof useRoomCommands>;

/** Sends a waiting room's commands in the order that they were given. */
export function useRoomCommands(gameId: string) {
  const { run, error } = useAction({ queued: true });
  const send = (command: Tagged & Record<string, unknown>) =>
    run(() => sendCommand(gameId, command));

  async function removePlayer(player: string, name: string): Promise<void> {
    const question = { action: roomText().removePlayer, why: roomText().removeWhy(name) };
    if (await ask(question)) send({ type: 'remove_player', player });
  }

  return { run, error, send, removePlayer };
}
