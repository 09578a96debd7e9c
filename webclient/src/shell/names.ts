/** Views and logs hold only ids; names are looked up apart, so that they can be erased. */

import { signal } from '@preact/signals';
import { createContext } from 'preact';
import { useContext, useEffect, useMemo } from 'preact/hooks';
import { get, type Refusal } from '../api/http';
import { t } from '../i18n/shell';
import { isPassing } from '../ui/useCatchUp';

type Names = Record<string, string | null | undefined>;

const MOST_IN_A_REQUEST = 200;
const RETRY_MS = 3000;
/** While a hall fills, each page would otherwise ask once for each newcomer. */
const REST_MS_FOR_A_NAME = 15;
const LONGEST_REST_MS = 3000;

/** Names that came with a log. This server is not asked about the players of a `foreign` one. */
export const GivenNames = createContext<{ names: Names; foreign: boolean }>({
  names: {},
  foreign: false,
});

const known = signal<Names>({});
const wanted = new Set<string>();
let lookingUp = false;

async function lookUp(ids: string[]): Promise<Names | null> {
  try {
    return (await get<{ names: Names }>('players', { ids: ids.join() })).names;
  } catch (error) {
    if (isPassing(error) || (error as Refusal).code === 'too_frequent') return null;
    // The ids of a dropped file may be of no use to this server; they stand for themselves.
    return Object.fromEntries(ids.filter((id) => !(id in known.peek())).map((id) => [id, id]));
  }
}

async function lookUpWanted(): Promise<void> {
  lookingUp = true;
  // The parts of a page ask one after another, and share a request.
  await Promise.resolve();
  while (wanted.size) {
    const ids = [...wanted].slice(0, MOST_IN_A_REQUEST);
    const names = await lookUp(ids);
    if (names) {
      ids.forEach((id) => wanted.delete(id));
      known.value = { ...known.peek(), ...names };
    }
    const rest = Math.min(Object.keys(known.peek()).length * REST_MS_FOR_A_NAME, LONGEST_REST_MS);
    if (!names || ids.length < MOST_IN_A_REQUEST)
      await new Promise((resolve) => setTimeout(resolve, names ? rest : RETRY_MS));
  }
  lookingUp = false;
}

export function lookUpAgain(...ids: string[]): void {
  ids.forEach((id) => wanted.add(id));
  if (!lookingUp) void lookUpWanted();
}

export function useNames(ids: string[]): (id: string) => string {
  const given = useContext(GivenNames);
  // Each showing asks once for each name, since it may have been erased since the last.
  const asked = useMemo(() => new Set<string>(), []);
  useEffect(() => {
    if (given.foreign) return;
    const fresh = ids.filter((id) => !asked.has(id));
    fresh.forEach((id) => asked.add(id));
    lookUpAgain(...fresh);
  }, [ids.join(), given.foreign]);

  const names = known.value;
  return (id) => {
    const name = Object.hasOwn(given.names, id) ? given.names[id] : given.foreign ? id : names[id];
    return name === null ? t().deletedPlayer : (name ?? '…');
  };
}
