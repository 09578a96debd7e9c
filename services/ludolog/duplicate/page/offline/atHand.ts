/** The server's lexicons or, while it cannot be reached, those that were downloaded. */

import { isPassing } from '@webclient/ui/useCatchUp';
import type { Dictionary } from '../aids/dictionary';
import { servedDictionary } from '../aids/served';
import { fetchLexicons } from '../routes';
import type { Lexicon } from '../wire';
import { keptGames, keptWords } from './store';
import { WordList } from './wordList';

/** Finding that the server is away takes seconds, so it is not found anew for each question. */
const AWAY_MS = 30_000;

let awayUntil = 0;
const lists = new Map<string, Promise<WordList>>();

async function servedOrKept<T>(served: () => Promise<T>, kept: () => Promise<T | undefined>) {
  const atHand = () => kept().catch(() => undefined);
  const early = !navigator.onLine || Date.now() < awayUntil ? await atHand() : undefined;
  if (early !== undefined) return early;
  try {
    return await served();
  } catch (error) {
    const late = isPassing(error) ? await atHand() : undefined;
    if (late === undefined) throw error;
    awayUntil = Date.now() + AWAY_MS;
    return late;
  }
}

async function keptLexicons(): Promise<Lexicon[] | undefined> {
  const byName = new Map((await keptGames()).map(({ lexicon }) => [lexicon.name, lexicon]));
  return byName.size ? [...byName.values()] : undefined;
}

export async function keptList({ hash }: Lexicon): Promise<WordList | undefined> {
  const packed = lists.has(hash) ? undefined : await keptWords(hash);
  if (packed) lists.set(hash, WordList.read(packed));
  return lists.get(hash);
}

export const lexiconsAtHand = () =>
  servedOrKept<Lexicon[]>(async () => (await fetchLexicons()).lexicons, keptLexicons);

export function dictionaryAtHand(name: string): Dictionary {
  const consult = <T>(question: (dictionary: Dictionary) => Promise<T>) =>
    servedOrKept(
      () => question(servedDictionary(name)),
      async () => {
        const lexicon = (await keptLexicons())?.find((each) => each.name === name);
        const list = lexicon && (await keptList(lexicon));
        return list && question(list);
      },
    );
  return {
    has: (word) => consult((it) => it.has(word)),
    anagrams: (rack, offset) => consult((it) => it.anagrams(rack, offset)),
    list: (which, offset) => consult((it) => it.list(which, offset)),
  };
}
