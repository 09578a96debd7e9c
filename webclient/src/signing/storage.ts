/** Where the browser keeps each account's secret key and evidence. All its tabs share them. */

import { createStore, del, entries, promisifyRequest } from 'idb-keyval';
import { isVoid } from '../shell/lockers';
import { serverPath } from '../shell/stored';

const storeOf = (name: string) => createStore(`ludolog.signing.${name}${serverPath()}`, name);

/** By player. */
export const secrets = storeOf('secrets');
/** By a list that begins with the player; see journal.ts. */
export const journal = storeOf('journal');

export interface StoredSecret {
  version: 1;
  locker: string;
  secret: string;
}

/** The keys that are lists and begin so. A list sorts after every text and number. */
export const beginningWith = (...start: string[]): IDBKeyRange =>
  IDBKeyRange.bound(start, [...start, []]);

export async function eraseDepartedAccounts(): Promise<void> {
  for (const [player, { locker }] of await entries<string, StoredSecret>(secrets)) {
    if (!isVoid(locker)) continue;
    // The secret goes last. If the page closes midway, it is still there to try again.
    await journal('readwrite', (store) => promisifyRequest(store.delete(beginningWith(player))));
    await del(player, secrets);
  }
}
