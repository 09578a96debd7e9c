/** Signing up, in and out. Every path goes through here, so that no guest is lost unasked. */

import { signal } from '@preact/signals';
import { isAccountChange, NOBODY, post, Refusal, SHOWN_PLAYER } from '../api/http';
import type { Account } from '../api/types';
import { changeAccount, refreshSession, you } from '../shell/session';
import { isPassing } from '../ui/useCatchUp';
import { expectFarewell } from './farewell';
import { withCookieLock } from './lock';
import { notify } from './notice';
import { forgetSignUpIds, signUpId } from './signUpIds';

export type Fields = Record<string, string>;
export type Departure = 'logout' | 'login';

/** Set while a guest is asked whether to leave; it is told whether they go ahead. */
export const guestQuestion = signal<{
  guest: Account;
  way: Departure;
  answer: (leaving: boolean) => void;
} | null>(null);

/** A guest may add a password while they are asked. */
async function mayLeave(way: Departure): Promise<boolean> {
  const guest = you.value;
  if (!guest?.guest) return true;
  const leaving = await new Promise<boolean>((answer) => {
    guestQuestion.value = { guest, way, answer };
  });
  guestQuestion.value = null;
  return leaving && you.value?.player_id === guest.player_id;
}

/** `forGood` says that nobody will be able to come back to the account that is shown. */
function send(way: string, body: object, forGood = false): Promise<void> {
  // Whom the user saw on asking, which may be another by the time that the lock is free.
  const shown = you.value?.player_id;
  const headers = { [SHOWN_PLAYER]: shown ?? NOBODY };
  notify(null);
  return changeAccount(() =>
    withCookieLock(async () => {
      if (shown) expectFarewell(forGood ? shown : null);
      try {
        const answer = await post<Account | undefined>(`auth/${way}`, body, headers);
        forgetSignUpIds();
        if (!answer) return null;
        const { player_id, name, guest, moderator } = answer;
        return { player_id, name, guest, moderator };
      } catch (error) {
        // The cookie is gone already, perhaps by an earlier try.
        if (way === 'logout' && error instanceof Refusal && error.code === 'signed_out')
          return null;
        if (shown && !isPassing(error)) expectFarewell(null);
        throw error;
      }
    }),
  );
}

/** Whether the failure was that another tab had signed in, which this one now shows. */
async function wasOvertaken(error: unknown): Promise<boolean> {
  if (!isAccountChange(error)) return false;
  await refreshSession();
  if (you.value) notify({ signedInAs: you.value.name });
  return you.value !== null;
}

/** If another tab has signed in meanwhile, its account is kept and no new one is made. */
export async function signUp(way: 'guest' | 'register', fields: Fields): Promise<void> {
  try {
    await send(way, { ...fields, id: signUpId(way, fields.name) });
  } catch (error) {
    if (!(await wasOvertaken(error))) throw error;
  }
}

export async function addPassword(fields: Fields): Promise<void> {
  await send('register', fields);
  notify('passwordAdded');
}

/** False if a guest would rather stay. */
export async function signIn(fields: Fields, way: 'login' | 'redeem' = 'login'): Promise<boolean> {
  if (!(await mayLeave('login'))) return false;
  try {
    await send(way, fields, you.value?.guest);
    return true;
  } catch (error) {
    if (await wasOvertaken(error)) return you.value?.guest ? signIn(fields, way) : false;
    throw error;
  }
}

export async function signOut(): Promise<void> {
  if (!(await mayLeave('logout'))) return;
  await send('logout', {}, you.value?.guest);
  notify('signedOut');
}

export async function deleteAccount(fields: Fields): Promise<void> {
  await send('delete', fields, true);
  notify('deleted');
}
