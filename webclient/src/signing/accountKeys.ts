/** The keys that the ledger has for the account, and which of them this browser knows. */

import { computed, signal } from '@preact/signals';
import * as v from 'valibot';
import { get, post } from '../api/http';
import { lockersOwner } from '../shell/lockers';
import { personal } from '../shell/personal';

export interface EnteredKey {
  key: string;
  entered: number;
  withdrawn: number | null;
}

export interface KeyList {
  keys: EnteredKey[];
}

const keyList = v.fallback(v.array(v.string()), []);

export const recognised = personal('keys', 1, {
  /** Those that this browser has signed with, once the ledger had them. */
  own: keyList,
  /** Those of which the player has said "That was me". */
  vouched: keyList,
  /** Those that the player has withdrawn here without vouching for them. */
  disowned: keyList,
  /** Those that the account had before this browser's first. */
  earlier: keyList,
  /** Those that have signed for the player in a game which this browser played too. */
  met: keyList,
});

type Standing = keyof ReturnType<typeof recognised.latest>;

const listed = signal<(KeyList & { player: string }) | null>(null);

/** Null until the server has said. */
export const accountKeys = computed(() =>
  listed.value?.player === lockersOwner.value ? listed.value.keys : null,
);

/** A browser that has never signed knows no key, and so takes none for a stranger's. */
export const strangeKeys = computed(() => {
  const { own, vouched, disowned, earlier, met } = recognised.value;
  const settled = new Set([...own, ...vouched, ...disowned]);
  const later = (accountKeys.value ?? []).flatMap(({ key }) => (earlier.includes(key) ? [] : key));
  return own.length ? [...new Set([...later, ...met])].filter((key) => !settled.has(key)) : [];
});

export function noteKeys(player: string, standing: Standing, keys: string[]): void {
  const before = recognised.latest()[standing];
  const fresh = keys.filter((key) => !before.includes(key));
  if (fresh.length && player === lockersOwner.peek())
    recognised.change({ [standing]: [...before, ...fresh] });
}

/** For the server's answer to the entry of this browser's key. */
export function noteEntry(player: string, own: string, { keys }: KeyList): void {
  const all = keys.map(({ key }) => key);
  if (!recognised.latest().own.length) noteKeys(player, 'earlier', all);
  noteKeys(player, 'own', [own]);
  listed.value = { player, keys };
}

export async function refreshKeys(player: string): Promise<void> {
  listed.value = { player, ...(await get<KeyList>('me/keys')) };
}

export async function withdrawKey(player: string, key: string): Promise<void> {
  listed.value = { player, ...(await post<KeyList>('me/keys/withdraw', { key })) };
  noteKeys(player, 'disowned', [key]);
}
