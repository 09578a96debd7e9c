/** The invitations to private games that this visitor holds, so that a reload still opens them. */

import * as v from 'valibot';
import { personal } from '../shell/personal';

const MOST_KEPT = 100;
const LONGEST = 64;

const kept = personal('invitations', 1, {
  codes: v.fallback(v.array(v.tuple([v.string(), v.string()])), []),
});

export const invitationTo = (gameId: string): string | undefined =>
  new Map(kept.peek().codes).get(gameId);

/** True if it is new. One that was cut short does not replace the whole one. */
export function keepInvitation(gameId: string, code: string | null | undefined): boolean {
  if (!code || invitationTo(gameId)?.startsWith(code)) return false;
  const others = kept.latest().codes.filter(([game]) => game !== gameId);
  kept.change({ codes: [...others.slice(1 - MOST_KEPT), [gameId, code.slice(0, LONGEST)]] });
  return true;
}
