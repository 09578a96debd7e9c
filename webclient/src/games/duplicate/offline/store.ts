/** Downloaded games and lexicons, in the browser's database. */

import { createStore, del, get, keys, set, values } from 'idb-keyval';
import { Refusal } from '../../../api/http';
import type { KeptGame } from './kept';

// Two servers under one host name share its storage, and differ only in their path.
const storeOf = (name: string) =>
  createStore(`ludolog.duplicate.${name}${new URL('.', document.baseURI).pathname}`, name);

const games = storeOf('games');
const lexicons = storeOf('lexicons');

function refuse(): never {
  throw new Refusal('storage', '', { reason: 'storage' });
}

export const keptGames = () => values<KeptGame>(games).catch(refuse);

export const keptGame = (lexicon: string, number: number) =>
  get<KeptGame>([lexicon, number], games).catch(refuse);

export const keepGame = (game: KeptGame) =>
  set([game.lexicon.name, game.number], game, games).catch(refuse);

export const keptWords = (hash: string) => get<string>(hash, lexicons).catch(refuse);

export const keepWords = (hash: string, packed: string) =>
  set(hash, packed, lexicons).catch(refuse);

/** A lexicon goes with the last game that needs it. */
export async function forgetGame({ lexicon, number }: KeptGame): Promise<void> {
  await del([lexicon.name, number], games);
  const needed = (await keptGames()).map((game) => game.lexicon.hash);
  for (const hash of await keys<string>(lexicons)) {
    if (!needed.includes(hash)) await del(hash, lexicons);
  }
}
