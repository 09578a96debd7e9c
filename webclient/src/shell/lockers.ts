/**
 * Whose things this browser holds. Each thing is stored with the name of a *locker*.
 *
 * While nobody is signed in, things go into the open locker. The next account to be seen claims it,
 * and a new one is opened. So nothing is ever moved, and a store that is not loaded need not be
 * told. A thing stored with no locker is in the first, whose name is empty.
 */

import { computed } from '@preact/signals';
import * as v from 'valibot';
import { serverPath, stored } from './stored';

export const FIRST_LOCKER = '';
const NOBODY = '';

const register = stored(`lockers${serverPath()}`, 1, {
  /** Who was last seen signed in, which still holds while the server cannot be reached. */
  player: v.fallback(v.string(), NOBODY),
  open: v.fallback(v.string(), FIRST_LOCKER),
  claimed: v.fallback(v.record(v.string(), v.array(v.string())), {}),
  /** Those of accounts that are gone for good. */
  void: v.fallback(v.array(v.string()), []),
});

const names = computed(() => {
  const { player, open, claimed } = register.value;
  return (claimed[player] ?? [open]).join();
});

/** The lockers of whoever is here, oldest first. New things go into the first. */
export const lockers = computed(() => names.value.split(','));

/** The id of the account whose lockers those are, or null for the open one. */
export const lockersOwner = computed(() => register.value.player || null);

export const voidLockers = computed(() => register.value.void);

/** Whether a store should delete what it finds in this locker. */
export const isVoid = (locker: string): boolean => register.peek().void.includes(locker);

/** The session calls it with each answer of the server to who is signed in, and never on a guess. */
export function unlockFor(playerId: string | null): void {
  const { player, open, claimed, void: gone } = register.latest();
  if (player === (playerId ?? NOBODY)) return;
  if (!playerId) return register.change({ player: NOBODY });
  register.change({
    player: playerId,
    // Not random, so that two tabs which do this at the same instant open the same locker.
    open: playerId.slice(0, 8) + (Object.values(claimed).flat().length + gone.length),
    claimed: { ...claimed, [playerId]: [...(claimed[playerId] ?? []), open] },
  });
}

/** For an account that nobody can ever sign in to again. */
export function voidLockersOf(playerId: string): void {
  const before = register.latest();
  const { [playerId]: gone = [], ...claimed } = before.claimed;
  const player = before.player === playerId ? NOBODY : before.player;
  register.change({ player, claimed, void: [...before.void, ...gone] });
}

let asked = false;

/** Asks the browser not to clear its storage by itself. Call it on storing something precious. */
export function askToPersist(): void {
  // Over plain HTTP there is no `storage`. Firefox puts the question to the user, so once is enough.
  if (!asked && 'storage' in navigator) navigator.storage.persist().catch(() => false);
  asked = true;
}
