/** Views and logs hold only ids; names are looked up apart, so that they can be erased. */

import { signal } from '@preact/signals';
import { useEffect, useMemo } from 'preact/hooks';
import { get, type Refusal } from '../api/http';
import { t } from '../i18n/shell';

type Names = Record<string, string | null | undefined>;

const RETRY_MS = 3000;
const PASSING = ['unreachable', 'unavailable', 'too_frequent'];
const known = signal<Names>({});

export function useNames(ids: string[]): (id: string) => string {
  // Or each newcomer to a room of 100 would have everyone look up every name again.
  const answered = useMemo(() => new Set<string>(), []);
  useEffect(() => {
    const wanted = [...new Set(ids)].filter((id) => !answered.has(id));
    let timer = 0;
    let needed = true;
    const lookUp = () =>
      get<{ names: Names }>('players', { ids: wanted.join() }).then(
        ({ names }) => {
          wanted.forEach((id) => answered.add(id));
          known.value = { ...known.value, ...names };
        },
        (error: Refusal) => {
          // The ids of a dropped file may be of no use to this server; they stand for themselves.
          const bare = Object.fromEntries(ids.map((id) => [id, id]));
          if (!PASSING.includes(error.code)) known.value = { ...bare, ...known.value };
          else if (needed) timer = setTimeout(() => void lookUp(), RETRY_MS);
        },
      );
    if (wanted.length) void lookUp();
    return () => {
      needed = false;
      clearTimeout(timer);
    };
  }, [ids.join()]);

  const names = known.value;
  return (id) => (names[id] === null ? t().deletedPlayer : (names[id] ?? '…'));
}
