/**
 * Whose things this browser holds. Each thing is stored with the name of a *locker*.
 *
 * While nobody is signed in, things go into the open locker. The next account to be seen claims it,
 * and a new one is opened. So nothing is ever moved, and a store that is not loaded need not be
 * told. A thing stored with no locker is in the first, whose name is empty.
 */

import { computed } from '@preact/signals';
import * as v from 'valibot';
import { randomText } from '../api/random';
import { stored } from './stored';

export const FIRST_LOCKER = '';
const NOBODY = '';

// Two servers under one host name share its storage, and differ only in their path.
const register = stored(`lockers${new URL('.', document.baseURI).pathname}`, 1, {
  /** Who was last seen signed in, which still holds while the server cannot be reached. */
  player: v.fallback(v.string(), NOBODY),
  open: v.fallback(v.string(), FIRST_LOCKER),
  claimed: v.fallback(v.record(v.string(), v.array(v.string())), {}),
  /** Those of deleted accounts. */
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

/** Whether a store should delete what it finds in this locker. */
export const isVoid = (locker: string): boolean => register.peek().void.includes(locker);

/** The session calls it with each answer to who is signed in. */
export function unlockFor(playerId: string | null): void {
  const { player, open, claimed } = register.peek();
  if (player === (playerId ?? NOBODY)) return;
  if (!playerId) return register.change({ player: NOBODY });
  register.change({
    player: playerId,
    open: randomText().slice(0, 8),
    claimed: { ...claimed, [playerId]: [...(claimed[playerId] ?? []), open] },
  });
}

/** For an account that nobody can ever sign in to again. */
export function voidLockersOf(playerId: string): void {
  const { [playerId]: gone = [], ...claimed } = register.peek().claimed;
  register.change({ player: NOBODY, claimed, void: [...register.peek().void, ...gone] });
}

/** Asks the browser not to clear its storage by itself. Call it on storing something precious. */
export function askToPersist(): void {
  // Over plain HTTP there is no `storage`.
  if ('storage' in navigator) navigator.storage.persist().catch(() => false);
}
