/** Opening games, commanding them and fetching their logs. */

import { ensureNamed } from '../shell/session';
import { apiUrl, get, post, Refusal, request } from './http';
import { gamePath } from './ids';
import { invitationTo } from './invitations';
import { randomText } from './random';
import { postCommand, postOpening } from './signed';
import type { GameAnswer, Tagged } from './types';

/** Whoever sends the same `id` again gets the same game. */
export const openGame = (game: string, options: object, id = randomText()) =>
  postOpening({ game, options, id });

export const fetchGame = <View>(gameId: string): Promise<GameAnswer<View>> =>
  get(gamePath(gameId), { invitation: invitationTo(gameId) });

interface Sending<View> {
  /** The answer's view then has just this key. */
  only?: keyof View & string;
  /** A command that is sent again with the same one is played once. */
  id?: string;
  /** It is spelt as the log will hold it, and the game must not take it for typed text. */
  verbatim?: boolean;
}

/** A spectator who wants a seat is asked for a name. */
export async function sendCommand<View>(
  gameId: string,
  command: Tagged,
  { only, id = randomText(), verbatim }: Sending<View> = {},
): Promise<GameAnswer<View>> {
  if (command.type === 'join' && !(await ensureNamed())) throw new Refusal('no_name');
  const path = `${gamePath(gameId)}/commands${only ? `?keys=${only}` : ''}`;
  return postCommand(path, gameId, command, { id, verbatim, invitation: invitationTo(gameId) });
}

export function askRematch(gameId: string, seating: object): Promise<{ room_id: string }> {
  return post(`${gamePath(gameId)}/rematch`, seating);
}

export const findRoom = (gameId: string): Promise<{ room_id: string | null }> =>
  get(`${gamePath(gameId)}/room`);

export const logUrl = (gameId: string): URL => apiUrl(`${gamePath(gameId)}/log`);

export async function fetchLog(gameId: string): Promise<Uint8Array> {
  return new Uint8Array(await (await request(logUrl(gameId))).arrayBuffer());
}
