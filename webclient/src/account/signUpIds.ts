/** The ids of sign-ups that have had no answer, so that trying again finds the same account. */

import * as v from 'valibot';
import { randomText } from '../api/random';
import { serverPath, stored } from '../shell/stored';

const MOST_KEPT = 10;

// Stored, because someone whose page gives up is likely to reload it.
const pending = stored(`signUps${serverPath()}`, 1, {
  ids: v.fallback(v.array(v.tuple([v.string(), v.string()])), []),
});

export function signUpId(way: string, name: string): string {
  const { ids } = pending.latest();
  const key = `${way} ${name.trim().toLowerCase()}`;
  const kept = new Map(ids).get(key);
  if (kept) return kept;
  const id = randomText();
  pending.change({ ids: [...ids.slice(1 - MOST_KEPT), [key, id]] });
  return id;
}

export const forgetSignUpIds = (): void => pending.reset();
