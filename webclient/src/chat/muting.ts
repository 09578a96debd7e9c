/** Whom this account does not want to hear. */

import * as v from 'valibot';
import { inbox } from '../people/inbox';
import { personal } from '../shell/personal';
import type { Conversation, Line } from './conversation';

const MOST_MUTED = 500;

export const muting = personal('chat', 1, {
  everyone: v.fallback(v.boolean(), false),
  players: v.fallback(v.pipe(v.array(v.string()), v.maxLength(MOST_MUTED)), []),
});

export function setMuted(player: string, muted: boolean): void {
  const others = muting.latest().players.filter((other) => other !== player);
  muting.change({ players: muted ? [...others, player].slice(-MOST_MUTED) : others });
}

export function audibleLines({ lines, playerId }: Conversation): Line[] {
  const { everyone, players } = muting.value;
  const silenced = [...players, ...inbox.value.blocked];
  return lines.value.filter(
    ({ player_id }) => player_id === playerId || !(everyone || silenced.includes(player_id)),
  );
}
