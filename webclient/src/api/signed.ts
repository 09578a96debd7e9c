/** Requests that a log will hold, and that are therefore signed. The signing code loads on demand. */

import { you } from '../shell/session';
import type { Notary, Send } from '../signing/notary';
import { actingFor, post } from './http';
import { invitationTo } from './invitations';
import type { GameAnswer, Tagged } from './types';

let loading: Promise<{ notaryOf(player: string): Notary } | null> | null = null;

/** All wait for one promise, so requests keep their order. */
const load = () => (loading ??= import('../signing/notary').catch(() => (loading = null)));

async function signed<Answer>(
  path: string,
  body: object,
  sign: (notary: Notary, send: Send<Answer>) => Promise<Answer>,
): Promise<Answer> {
  const player = you.peek()?.player_id;
  if (!player) return post(path, body);
  const send: Send<Answer> = (more) => post(path, { ...body, ...more }, actingFor(player));
  const notary = (await load())?.notaryOf(player);
  return notary ? sign(notary, send) : send({});
}

export const postOpening = (body: { game: string; options: object; id: string }) =>
  signed<GameAnswer<unknown>>('games', body, (notary, send) => notary.open(body, send));

/** To a game or a tournament. */
export function postCommand<Answer>(
  path: string,
  logId: string,
  command: Tagged,
  apart: { id: string; invitation?: string; verbatim?: boolean },
): Promise<Answer> {
  return signed<Answer>(path, { ...command, ...apart }, (notary, send) =>
    notary.command(logId, command, apart, send),
  );
}

/** Contributes to the seed of a game in which the player has a seat. It is quick, and never fails. */
export async function sitDown(gameId: string, player: string): Promise<void> {
  await (await load())?.notaryOf(player).sitDown(gameId, invitationTo(gameId));
}
