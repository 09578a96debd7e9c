/** The account's games whose logs contradicted this browser. Their evidence outlasts the rest. */

import * as v from 'valibot';
import { lockersOwner } from '../shell/lockers';
import { personal } from '../shell/personal';

const MOST_KEPT = 50;
const games = v.fallback(v.array(v.string()), []);

export const alarms = personal('alarms', 1, { raised: games, dismissed: games });

export function raiseAlarm(player: string, gameId: string): void {
  const { raised } = alarms.latest();
  if (player === lockersOwner.peek() && !raised.includes(gameId))
    alarms.change({ raised: [...raised, gameId].slice(-MOST_KEPT) });
}
