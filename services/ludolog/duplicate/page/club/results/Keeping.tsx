/** What the arbiter, or a moderator, can change from the page of results. */

import { ask } from '@webclient/ui/Question';
import { Problem } from '@webclient/ui/states';
import { useAction } from '@webclient/ui/useAction';
import { useState } from 'preact/hooks';
import { copyOf } from '../roster/copy';
import { askToErase } from '../roster/erasing';
import { categoriesOf, PersonFields } from '../roster/fields';
import { rosterText } from '../roster/text/text';
import { TitleForm } from '../roster/TitleForm';
import type { Person, Placing } from '../roster/wire';
import { resultsText } from './text/text';
import type { Evening } from './useResults';

interface KeepingProps {
  evening: Evening;
  refresh: () => Promise<void>;
}

export function NameForm({ evening, refresh, placing }: KeepingProps & { placing: Placing }) {
  const words = rosterText();
  const [person, setPerson] = useState<Partial<Person>>({});
  const { run, busy, error } = useAction();
  const act = (work: () => Promise<unknown>) =>
    run(() =>
      work()
        .then(refresh)
        .then(() => setPerson({})),
    );

  function submit(event: Event): void {
    event.preventDefault();
    act(() => copyOf(evening.gameId).change({ players: [{ seat: placing.seat, ...person }] }));
  }

  return (
    <details>
      <summary>{resultsText().changeName}</summary>
      <form class="stack" onSubmit={submit}>
        <PersonFields
          person={{ ...placing, ...person }}
          categories={categoriesOf(evening.results.standings)}
          onChange={(changes) => setPerson((before) => ({ ...before, ...changes }))}
        />
        <Problem error={error} />
        <div class="cluster">
          <button class="button primary" aria-busy={busy}>
            {words.save}
          </button>
          {placing.name && (
            <button
              type="button"
              class="button danger"
              onClick={() => act(() => askToErase(evening.gameId, placing))}
            >
              {words.eraseName}
            </button>
          )}
        </div>
      </form>
    </details>
  );
}

export function ForArbiter({ evening: { gameId, results }, refresh }: KeepingProps) {
  const { run, error } = useAction();
  return (
    <section class="card stack">
      <h2>{resultsText().forArbiter}</h2>
      <TitleForm gameId={gameId} title={results.title} onSaved={refresh} />
      <Problem error={error} />
      <div class="cluster">
        <button class="button danger" onClick={() => run(() => askToErase(gameId).then(refresh))}>
          {rosterText().eraseAll}
        </button>
      </div>
    </section>
  );
}

export function ForModerator({ evening: { gameId }, refresh }: KeepingProps) {
  const words = resultsText();
  const { run, error } = useAction();

  async function erase(): Promise<void> {
    if (!(await ask({ action: words.eraseTexts, why: rosterText().eraseAllWhy }))) return;
    await copyOf(gameId).change({ title: '', erase: 'all' });
    await refresh();
  }

  return (
    <section class="card stack">
      <h2>{words.forModerator}</h2>
      <Problem error={error} />
      <button class="button danger" onClick={() => run(erase)}>
        {words.eraseTexts}
      </button>
    </section>
  );
}
