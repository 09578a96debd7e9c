/** The invitations to private games that this visitor holds, so that a reload still opens them. */

import * as v from 'valibot';
import { stored } from '../shell/stored';

const MOST_KEPT = 100;

const kept = stored('invitations', 1, {
  codes: v.fallback(v.array(v.tuple([v.string(), v.string()])), []),
});

export const invitationTo = (gameId: string): string | undefined =>
  new Map(kept.peek().codes).get(gameId);

export function keepInvitation(gameId: string, code: string | null | undefined): void {
  if (!code || code === invitationTo(gameId)) return;
  const others = kept.peek().codes.filter(([game]) => game !== gameId);
  kept.change({ codes: [...others.slice(1 - MOST_KEPT), [gameId, code]] });
}
