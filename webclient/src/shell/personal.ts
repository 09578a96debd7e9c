/** Settings that live in the browser's storage, and belong to one account. */

import { computed, effect, untracked } from '@preact/signals';
import type * as v from 'valibot';
import { FIRST_LOCKER, lockers, voidLockers } from './lockers';
import { discard, isStored, serverPath, stored, type Stored } from './stored';

/**
 * Like `stored`, but each locker has a value of its own, which is deleted when the locker is void.
 * What `stored` has kept under the same name counts as being in the first locker.
 */
export function personal<Fields extends v.ObjectEntries>(
  name: string,
  version: number,
  fields: Fields,
) {
  type Value = v.InferOutput<v.ObjectSchema<Fields, undefined>>;
  const opened = new Map<string, Stored<Value>>();
  const nameIn = (locker: string) => `${name}${serverPath()}@${locker}`;
  const namesIn = (locker: string) => [nameIn(locker), ...(locker === FIRST_LOCKER ? [name] : [])];

  function open(key: string): Stored<Value> {
    const store = opened.get(key) ?? stored(key, version, fields);
    opened.set(key, store);
    return store;
  }

  const own = () => open(nameIn(lockers.value[0]));

  /** Until the account's own store is written to, the value is that of its other lockers. */
  function source(): Stored<Value> {
    const key = lockers.value.flatMap(namesIn).find(isStored);
    return key ? open(key) : own();
  }

  const current = computed(() => {
    // Read for its own sake, so that the first write to it is noticed.
    void own().value;
    return source().value;
  });
  const latest = () => untracked(source).latest();

  effect(() => voidLockers.value.flatMap(namesIn).forEach(discard));

  return Object.assign(current, {
    latest,
    change: (changes: Partial<Value>) => untracked(own).change({ ...latest(), ...changes }),
    reset: () => untracked(own).reset(),
  }) as Stored<Value>;
}
