/** Opening games, commanding them and fetching their logs. */

import { readGameEvents } from './exportFile';
import { apiUrl, post, request } from './http';
import type { Tagged } from './types';

// crypto.randomUUID is missing over plain HTTP, which a LAN uses.
function commandId(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join('-');
}

export async function openGame(game: string, options: object): Promise<string> {
  const opened = await post<{ game_id: string }>('games', { game, options, id: commandId() });
  return opened.game_id;
}

export async function sendCommand(gameId: string, command: Tagged): Promise<void> {
  await post(`games/${encodeURIComponent(gameId)}/commands`, { ...command, id: commandId() });
}

export const logUrl = (gameId: string): URL => apiUrl(`games/${encodeURIComponent(gameId)}/log`);

export async function fetchEvents(gameId: string): Promise<Tagged[]> {
  const response = await request(logUrl(gameId));
  return readGameEvents(new Uint8Array(await response.arrayBuffer()));
}
