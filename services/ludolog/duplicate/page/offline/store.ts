/** Downloaded games and lexicons, in the browser's database, which all its tabs share. */

import { signal } from '@preact/signals';
import { createStore, del, get, keys, set, update, values } from 'idb-keyval';
import { Refusal } from '@webclient/api/http';
import { askToPersist, isVoid, lockers } from '@webclient/shell/lockers';
import { serverPath } from '@webclient/shell/stored';
import type { NumberedGame } from '../wire';
import { keyOf, ownAmong, upgraded, type KeptGame, type Progress, type StoredGame } from './kept';

const storeOf = (name: string) => createStore(`ludolog.duplicate.${name}${serverPath()}`, name);

const games = storeOf('games');
const lexicons = storeOf('lexicons');
const tabs = new BroadcastChannel(`ludolog.duplicate.games${serverPath()}`);

/** It goes up whenever a game may have changed, in this tab or another. */
export const changes = signal(0);

tabs.onmessage = () => changes.value++;
// A page that Back brings out of the browser's cache has heard nothing meanwhile.
addEventListener('pageshow', () => changes.value++);

function announce(): void {
  changes.value++;
  tabs.postMessage('changed');
}

function refuse(error: unknown): never {
  throw error instanceof Refusal ? error : new Refusal('storage', '', { reason: 'no_storage' });
}

const allGames = async () => (await values<StoredGame>(games).catch(refuse)).map(upgraded);

/** Those of whoever is here. */
export async function keptGames(): Promise<KeptGame[]> {
  const all = await allGames();
  const gone = all.filter(({ locker }) => isVoid(locker));
  // Their lexicons go first. If the page closes midway, the games are still there to try again.
  if (gone.length) await keepOnlyLexiconsOf(all.filter((game) => !gone.includes(game)));
  for (const game of gone) await forgetGame(game);
  return ownAmong(all, lockers.peek());
}

export const keptGame = async (lexicon: string, number: number) =>
  (await keptGames()).find((game) => game.lexicon.name === lexicon && game.number === number);

/** Undefined if the game is gone. */
export const progressOf = async (game: KeptGame) =>
  (await get<StoredGame>(keyOf(game), games).catch(refuse))?.progress;

/** A game that is there already is left as it is. */
export async function keepGame(downloaded: NumberedGame, locker: string): Promise<void> {
  const game: KeptGame = { ...downloaded, version: 2, locker, progress: null };
  await update<StoredGame>(keyOf(game), (before) => before ?? game, games).catch(refuse);
  askToPersist();
  announce();
}

/** In one transaction, so `change` sees every move that any tab has made. */
export async function changeProgress(
  game: KeptGame,
  change: (stored: Progress | null) => Progress,
): Promise<Progress> {
  let progress!: Progress;
  function write(stored?: StoredGame): KeptGame {
    if (!stored) throw new Refusal('storage', '', { reason: 'not_kept' });
    progress = change(stored.progress);
    return { ...upgraded(stored), progress };
  }
  await update(keyOf(game), write, games).catch(refuse);
  askToPersist();
  announce();
  return progress;
}

export const keptWords = (hash: string) => get<string>(hash, lexicons).catch(refuse);

export const keepWords = (hash: string, packed: string) =>
  set(hash, packed, lexicons).catch(refuse);

/** A lexicon goes with the last game that needs it, whoever's that is. */
export async function forgetGame(game: KeptGame): Promise<void> {
  await del(keyOf(game), games).catch(refuse);
  announce();
  await keepOnlyLexiconsOf(await allGames());
}

async function keepOnlyLexiconsOf(kept: KeptGame[]): Promise<void> {
  const needed = kept.map(({ lexicon }) => lexicon.hash);
  for (const hash of await keys<string>(lexicons)) {
    if (!needed.includes(hash)) await del(hash, lexicons);
  }
}
