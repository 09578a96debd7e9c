import { useState } from 'preact/hooks';
import { get, Refusal } from '../../api/http';
import { route } from '../../shell/router';
import { Problem } from '../../ui/states';
import { useAction } from '../../ui/useAction';
import type { Bulletin } from '../api';
import { entrantOf } from '../prospect';
import { text } from '../text/text';
import { useShowing } from './context';

/** Fewer can be found at a glance. */
const FEWEST_TO_SEARCH = 9;
export const LONGEST_NAME = 60;

export async function playersFound(
  query: { name: string } | { search: string },
): Promise<string[]> {
  return Object.keys((await get<{ names: Record<string, string> }>('players', query)).names);
}

async function entrantNamed(bulletin: Bulletin, name: string): Promise<number> {
  for (const query of [{ name }, { search: name }]) {
    const entrants = (await playersFound(query)).map((player) => entrantOf(bulletin, player));
    const found = entrants.find((entrant) => entrant !== null);
    if (found !== undefined) return found;
  }
  throw new Refusal('no_entrant_of_that_name');
}

export function Finder({ link }: { link: (entrant: number) => string }) {
  const { bulletin, me } = useShowing();
  const [typed, setTyped] = useState('');
  const { run, busy, error } = useAction();
  if (bulletin.entrants.length < FEWEST_TO_SEARCH) return null;

  function show(entrant: number): void {
    // The same address once more tells the page nothing, and yet it has to scroll again.
    if (location.hash === link(entrant)) route.value = { ...route.value };
    else if (route.peek().path[1] === bulletin.tournament_id) location.replace(link(entrant));
  }

  return (
    <form
      class="cluster entrant-finder"
      role="search"
      onSubmit={(event) => {
        event.preventDefault();
        if (typed.trim()) run(() => entrantNamed(bulletin, typed.trim()).then(show));
      }}
    >
      <div class="field">
        <input
          type="search"
          aria-label={text().findPlayer}
          placeholder={text().findPlayer}
          aria-busy={busy}
          maxLength={LONGEST_NAME}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </div>
      {me !== null && (
        <button type="button" class="button" onClick={() => show(me)}>
          {text().findMe}
        </button>
      )}
      <Problem error={error} />
    </form>
  );
}
