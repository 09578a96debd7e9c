import { useState } from 'preact/hooks';
import { Refusal } from '../../api/http';
import { t } from '../../i18n/shell';
import { leaveGuard, navigationFromHere } from '../../shell/router';
import { useAskBeforeLeaving } from '../../ui/Question';
import { Problem } from '../../ui/states';
import { useAction } from '../../ui/useAction';
import type { Terms } from '../api';
import { text } from '../text/text';
import { FurtherTerms, MainTerms, type TermsProps } from './TermsFields';

const LONGEST_NAME = 60;
const LONGEST_DESCRIPTION = 2000;

export interface Draft {
  name: string;
  description: string;
  series: string;
  terms: Terms;
}

interface EditorProps extends Pick<TermsProps, 'games' | 'disciplines'> {
  title: string;
  action: string;
  first: Draft;
  /** Without it only the card's words can be changed. */
  hasTerms: boolean;
  back: string;
  /** Gives the address to go to, or null to stay. */
  save: (draft: Draft) => Promise<string | null>;
}

export function Editor({ title, action, first, hasTerms, back, save, ...offered }: EditorProps) {
  const [draft, setDraft] = useState(first);
  const [isTouched, setTouched] = useState(false);
  const { run, busy, error } = useAction();
  const words = text().form;
  useAskBeforeLeaving(isTouched ? { action: text().discard, why: words.unsaved } : null);

  function change(next: (before: Draft) => Partial<Draft>): void {
    setDraft((before) => ({ ...before, ...next(before) }));
    setTouched(true);
  }

  async function submit(): Promise<void> {
    if (!draft.name.trim()) throw new Refusal('no_tournament_name');
    const navigate = navigationFromHere();
    const address = await save(draft);
    if (!address) return;
    leaveGuard.value = null;
    navigate(address, 'replace');
  }

  const typed = (key: 'name' | 'description' | 'series') => ({
    value: draft[key],
    onInput: ({ currentTarget: { value } }: { currentTarget: { value: string } }) =>
      change(() => ({ [key]: value })),
  });
  const termsProps = {
    ...offered,
    terms: draft.terms,
    onChange: (changes: Partial<Terms>) =>
      change(({ terms }) => ({ terms: { ...terms, ...changes } })),
  };
  return (
    <form
      class="page card tournament-form"
      onSubmit={(event) => {
        event.preventDefault();
        run(submit);
      }}
      // A browser cannot point at a field that is folded away.
      onInvalidCapture={({ target }) =>
        (target as Element).closest('details')?.setAttribute('open', '')
      }
    >
      <h1>{title}</h1>
      <label class="field">
        <span>{words.name}</span>
        <input autocomplete="off" maxLength={LONGEST_NAME} {...typed('name')} />
      </label>
      {hasTerms && <MainTerms {...termsProps} />}
      <details open={!hasTerms}>
        <summary>{words.more}</summary>
        <div class="stack">
          <label class="field">
            <span>{words.description}</span>
            <textarea rows={4} maxLength={LONGEST_DESCRIPTION} {...typed('description')} />
          </label>
          <label class="field">
            <span>{words.series}</span>
            <input maxLength={LONGEST_NAME} name="series" {...typed('series')} />
            <small class="aside">{words.seriesWhy}</small>
          </label>
          {hasTerms && <FurtherTerms {...termsProps} />}
        </div>
      </details>
      <Problem error={error} />
      <div class="cluster">
        <button class="button primary large" aria-busy={busy}>
          {action}
        </button>
        <a class="button" href={back}>
          {t().cancel}
        </a>
      </div>
    </form>
  );
}
