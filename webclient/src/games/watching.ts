/** Watching a game with no account, and watching one that is shown late. */

import { decode } from '@msgpack/msgpack';
import { signal } from '@preact/signals';
import { hangUp, openSocket, transmit, type ServerMessage, type Snapshot } from '../api/socket';
import type { Account } from '../api/types';
import type { Room } from '../room/room';
import { route } from '../shell/router';

const PATIENCE_MS = 8000;

/** What a game's page is given for a visitor who has no account. No seat has this id. */
export const SPECTATOR: Account = { player_id: '', name: '', guest: true };

export const isSpectator = (playerId: string): boolean => playerId === SPECTATOR.player_id;

/** A game on a hall's wall is shown as to a spectator, whoever is signed in on that browser. */
export const isProjector = (): boolean => route.value.query.has('projector');

export interface Delay {
  seconds: number;
  /** Whether the picture still shows the visitor in a seat that they have lost since. */
  showsLostSeat: boolean;
}

/** Set while the server holds back the game that this page shows. */
export const shownDelay = signal<Delay | null>(null);

export function delayOf({ delay, view }: Snapshot<unknown>, playerId: string): Delay | null {
  if (!delay) return null;
  const showsLostSeat = (view as Room).seats.some(({ player }) => player === playerId);
  return { seconds: delay / 1000, showsLostSeat };
}

/** Whether the server shows this game to someone who has no account, and perhaps an invitation. */
export function mayWatch(gameId: string, invitation: string | null): Promise<boolean> {
  const socket = openSocket('watch');
  return new Promise<boolean>((resolve) => {
    socket.onopen = () => transmit(socket, { type: 'watch', game: gameId, invitation });
    socket.onclose = () => resolve(false);
    socket.onmessage = ({ data }: MessageEvent<ArrayBuffer>) => {
      const { type } = decode(data) as ServerMessage<unknown, unknown>;
      if (type === 'snapshot' || type === 'refused') resolve(type === 'snapshot');
    };
    setTimeout(() => resolve(false), PATIENCE_MS);
  }).finally(() => hangUp(socket));
}
