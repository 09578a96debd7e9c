/** The lists from which a net can be opened. */

import { useState } from 'preact/hooks';
import { dateTime } from '../../i18n/format';
import { t } from '../../i18n/shell';
import { Await, useAnswer } from '../../ui/Await';
import { IconButton } from '../../ui/Icon';
import { ask } from '../../ui/Question';
import { Problem } from '../../ui/states';
import { useAction } from '../../ui/useAction';
import { deleteSaved, fetchEntries, fetchExamples, type Listed } from '../api';
import { savedAs } from '../desk/desk';
import { discardDraft, storedDrafts } from '../desk/drafts';
import { draftKey, openDraft } from '../desk/keeping';
import { exampleName } from '../text/examples';
import { text } from '../text/text';
import { openExample, openSaved } from './opening';
import { correctSavedAs } from './saving';

/** Is given the act of opening a net, and may do something first. */
export type Choose = (open: () => unknown) => void;

interface RowProps {
  listed: Listed;
  time?: number;
  onOpen: () => void;
  onDelete?: () => void;
}

function Row({ listed, time, onOpen, onDelete }: RowProps) {
  const name = listed.name || text().untitled;

  async function askToDelete(): Promise<void> {
    if (await ask({ action: t().deleteForGood, why: text().deleteWhy(name) })) onDelete?.();
  }

  return (
    <li>
      <button class="choice" onClick={onOpen}>
        <bdi>{name}</bdi>
        <span class="aside">
          {text().size(listed.places, listed.transitions)}
          {time && ` · ${dateTime(time)}`}
        </span>
      </button>
      {onDelete && (
        <IconButton
          icon="bin"
          label={`${text().delete} ${name}`}
          onClick={() => void askToDelete()}
        />
      )}
    </li>
  );
}

export function SavedNets({ choose }: { choose: Choose }) {
  const entries = useAnswer(fetchEntries, []);
  const { run, error } = useAction({ queued: true });

  async function remove(netId: string): Promise<void> {
    await deleteSaved(netId);
    if (savedAs.value?.netId === netId) correctSavedAs(null);
    entries.retry();
  }

  return (
    <Await answer={entries}>
      {(nets) => (
        <>
          <Problem error={error} />
          {!nets.length && <p class="aside">{text().noneSaved}</p>}
          <ul class="choices">
            {nets.map((entry) => (
              <Row
                key={entry.net_id}
                listed={entry}
                time={entry.saved_at}
                onOpen={() => choose(() => openSaved(entry.net_id, entry.name))}
                onDelete={() => run(() => remove(entry.net_id))}
              />
            ))}
          </ul>
        </>
      )}
    </Await>
  );
}

export function Drafts({ choose }: { choose: Choose }) {
  const unsaved = () =>
    storedDrafts().filter(({ key, draft }) => draft.changed && key !== draftKey.value);
  const [drafts, setDrafts] = useState(unsaved);
  if (!drafts.length) return null;
  return (
    <section class="stack close" aria-label={text().drafts}>
      <h3>{text().drafts}</h3>
      <p class="aside">{t().keptHere}</p>
      <ul class="choices">
        {drafts.map((stored) => {
          const { name, places, transitions } = stored.draft.net;
          return (
            <Row
              key={stored.key}
              listed={{ name, places: places.length, transitions: transitions.length }}
              time={stored.draft.at}
              onOpen={() => choose(() => openDraft(stored))}
              onDelete={() => {
                discardDraft(stored.key);
                setDrafts(unsaved());
              }}
            />
          );
        })}
      </ul>
    </section>
  );
}

export function Examples({ choose }: { choose: Choose }) {
  const examples = useAnswer(fetchExamples, []);
  return (
    <Await answer={examples}>
      {(all) => (
        <ul class="choices examples">
          {all.map((example) => (
            <Row
              key={example.id}
              listed={{ ...example, name: exampleName(example.name) }}
              onOpen={() => choose(() => openExample(example.id, exampleName(example.name)))}
            />
          ))}
        </ul>
      )}
    </Await>
  );
}
