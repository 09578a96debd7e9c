/**
 * An account that is about to be left for good. It is noted beforehand, so that its lockers are
 * voided by whichever tab first sees it gone, also if the answer to the request itself is lost.
 */

import * as v from 'valibot';
import type { Account } from '../api/types';
import { voidLockersOf } from '../shell/lockers';
import { serverPath, stored } from '../shell/stored';

const farewell = stored(`farewell${serverPath()}`, 1, {
  player: v.fallback(v.nullable(v.string()), null),
});

export const expectFarewell = (player: string | null): void => farewell.change({ player });

export function settleFarewell(signedIn: Account | null): void {
  const { player } = farewell.latest();
  if (!player || player === signedIn?.player_id) return;
  voidLockersOf(player);
  expectFarewell(null);
}
