import { useState } from 'preact/hooks';
import { Refusal } from '@webclient/api/http';
import { Choice } from '@webclient/ui/choices';
import { ask } from '@webclient/ui/Question';
import { Problem, Waiting } from '@webclient/ui/states';
import { useAction } from '@webclient/ui/useAction';
import { setup } from '../front/setup';
import { fetchLexicons } from '../routes';
import type { Language } from '../wire';
import { addLexicon, type AddedLexicon } from './api';
import { Report } from './Report';
import { lexiconsText } from './text/text';

const LANGUAGES: Language[] = ['fr', 'en'];
const NAME = /^[a-z0-9][a-z0-9_-]{0,23}$/;

/** `ODS 9.txt` suggests `ods9`. */
const nameFor = (file: File): string =>
  file.name
    .toLowerCase()
    .split('.')[0]
    .replace(/^[^a-z0-9]+|[^a-z0-9_-]/g, '')
    .slice(0, 24);

export function AddLexicon({ onAdded }: { onAdded: () => void }) {
  const words = lexiconsText();
  const [file, setFile] = useState<File | null>(null);
  const [typed, setTyped] = useState<string | null>(null);
  const [language, setLanguage] = useState<Language>('fr');
  const [added, setAdded] = useState<AddedLexicon | null>(null);
  const { run, busy, error } = useAction();
  const shownName = typed ?? (file ? nameFor(file) : '');

  async function add(): Promise<void> {
    const name = shownName.trim().toLowerCase();
    if (!file) throw new Refusal('invalid', '', { reason: 'no_list_chosen' });
    if (!NAME.test(name)) throw new Refusal('invalid', '', { reason: 'lexicon_name' });
    const present = (await fetchLexicons()).lexicons.find((each) => each.name === name);
    if (present?.open) {
      throw new Refusal('invalid', '', { reason: 'shipped_lexicon', lexicon: name });
    }
    if (present && !(await ask({ action: words.replace, why: words.replaceWhy(present) }))) return;
    setAdded(null);
    setAdded(await addLexicon(name, file, { language, replaces: present?.hash }));
    setup.change({ lexicon: name });
    setFile(null);
    setTyped(null);
    onAdded();
  }

  return (
    <form
      class="card stack dup-lexicons"
      onSubmit={(event) => {
        event.preventDefault();
        run(add);
      }}
    >
      <h2>{words.addYours}</h2>
      <p>{words.addWhy}</p>
      <div class="cluster">
        <label class="button dup-file">
          {words.chooseList}
          <input
            type="file"
            class="spoken-only"
            onChange={({ currentTarget }) => {
              setFile(currentTarget.files?.[0] ?? file);
              // Or the same file, once corrected, could not be chosen again.
              currentTarget.value = '';
            }}
          />
        </label>
        {file && <bdi class="aside">{file.name}</bdi>}
      </div>
      <label class="field">
        <span>{words.name}</span>
        <input
          value={shownName}
          placeholder="ods9"
          maxLength={24}
          autocapitalize="none"
          spellcheck={false}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
      </label>
      <Choice
        label={words.tiles}
        options={LANGUAGES}
        describe={(option) => words.languages[option]}
        value={language}
        onChange={setLanguage}
      />
      <button class="button primary" aria-busy={busy}>
        {words.add}
      </button>
      {busy && <Waiting>{words.reading}</Waiting>}
      <Problem error={error} />
      {added && <Report added={added} />}
    </form>
  );
}
