/**
 * The evidence of an account's games. Tabs only ever add small entries, so none waits for another,
 * and no write is long enough to delay a frame. A game's entries become one when it is checked.
 */

import { delMany, promisifyRequest, set } from 'idb-keyval';
import { randomText } from '../api/random';
import { lockersOwner } from '../shell/lockers';
import { merged, type Evidence } from './evidence';
import { beginningWith, journal } from './storage';

export const MOST_GAMES = 200;
/** Of one game: four hours of play. */
const MOST_ENTRIES = 5000;
const CHECKED = 'checked';
const TAB = randomText();

type Key = [player: string, game: string, time: number, writer: string];
type Entry = [Key, Partial<Evidence>];

/** Entries on their way to the database, and those that it has refused. */
const unsaved = new Set<Entry>();
let lastTime = 0;

export function note(player: string, game: string, news: Partial<Evidence>): void {
  // An account that has just been deleted must leave nothing behind.
  if (player !== lockersOwner.peek()) return;
  lastTime = Math.max(Date.now(), lastTime + 1);
  const entry: Entry = [[player, game, lastTime, TAB], { version: 1, ...news }];
  unsaved.add(entry);
  if (unsaved.size > MOST_ENTRIES) unsaved.delete([...unsaved][0]);
  const save = async () => set(...entry, journal);
  save().then(
    () => unsaved.delete(entry),
    () => null,
  );
}

async function stored(player: string, game: string): Promise<Entry[]> {
  return journal('readonly', async (store) => {
    const range = beginningWith(player, game);
    const [keys, values] = await Promise.all([
      promisifyRequest(store.getAllKeys(range)),
      promisifyRequest<Partial<Evidence>[]>(store.getAll(range)),
    ]);
    return values.map((value, index): Entry => [keys[index] as Key, value]);
  });
}

async function entriesOf(player: string, game: string): Promise<Entry[]> {
  const waiting = [...unsaved].filter(([key]) => key[0] === player && key[1] === game);
  const all = [...waiting, ...(await stored(player, game).catch(() => []))];
  const each = new Map(all.map((entry) => [entry[0].join(), entry]));
  return [...each.values()].sort(([one], [other]) => one[2] - other[2]);
}

/** Null if this browser took no part in the game. */
export async function evidenceOf(player: string, game: string): Promise<Evidence | null> {
  const entries = await entriesOf(player, game);
  return entries.length ? merged(entries.map(([, entry]) => entry)) : null;
}

export async function markChecked(player: string, game: string, news: Partial<Evidence>) {
  const entries = await entriesOf(player, game);
  if (!entries.length || player !== lockersOwner.peek()) return;
  const whole = merged([...entries.map(([, entry]) => entry), news]);
  const replace = async () =>
    journal('readwrite', (store) => {
      for (const [key] of entries) store.delete(key);
      store.put(whole, [player, game, entries[entries.length - 1][0][2], CHECKED]);
      return promisifyRequest(store.transaction);
    });
  await replace().then(
    () => entries.forEach((entry) => unsaved.delete(entry)),
    () => note(player, game, news),
  );
}

export interface KeptGame {
  game: string;
  isChecked: boolean;
  keys: Key[];
}

/** The one that was last played comes first. */
export async function keptGames(player: string): Promise<KeptGame[]> {
  const read = async () =>
    journal('readonly', (store) => promisifyRequest(store.getAllKeys(beginningWith(player))));
  const waiting = [...unsaved].flatMap(([key]) => (key[0] === player ? [key] : []));
  const all = [...waiting, ...((await read().catch(() => [])) as Key[])];
  const games = new Map<string, KeptGame>();
  for (const key of all.sort((one, other) => other[2] - one[2])) {
    const kept = games.get(key[1]) ?? { game: key[1], isChecked: false, keys: [] };
    kept.keys.push(key);
    kept.isChecked ||= key[3] === CHECKED;
    games.set(kept.game, kept);
  }
  return [...games.values()];
}

/** Forgets the oldest games, but none that is `spared`, and the start of a very long one. */
export async function prune(games: KeptGame[], spared: string[]): Promise<void> {
  const surplus = games.flatMap(({ game, keys }, age) =>
    age >= MOST_GAMES && !spared.includes(game) ? keys : keys.slice(MOST_ENTRIES),
  );
  if (surplus.length) await delMany(surplus, journal);
}
