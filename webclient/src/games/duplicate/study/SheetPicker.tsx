import { useState } from 'preact/hooks';
import { Refusal } from '../../../api/http';
import { Waiting } from '../../../ui/states';
import { useAction } from '../../../ui/useAction';
import { useListener } from '../../../ui/useListener';
import { setup } from '../front/setup';
import { Trouble } from '../play/Trouble';
import { checkSheet, type CheckedSheet } from '../routes';
import { text } from '../text/text';
import { FORMULAS, type Formula } from '../wire';

const LARGEST_KIB = 64;

/** Takes a sheet as a file, chosen or dropped, or as pasted text, and has the server read it. */
export function SheetPicker({ onChecked }: { onChecked: (sheet: CheckedSheet | null) => void }) {
  const [given, setGiven] = useState<Blob | null>(null);
  const [pasted, setPasted] = useState('');
  const [formula, setFormula] = useState<Formula>();
  const { run, busy, error } = useAction({ queued: true });

  function check(file: Blob | null | undefined, asFormula: Formula | undefined): void {
    if (!file) return;
    setGiven(file);
    onChecked(null);
    run(async () => {
      if (file.size > LARGEST_KIB * 1024) {
        throw new Refusal('too_large', '', { reason: 'large_sheet', most: `${LARGEST_KIB}` });
      }
      onChecked(await checkSheet(file, setup.value.lexicon, asFormula));
    });
  }

  useListener('dragover', (event) => event.preventDefault());
  useListener('drop', (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    check(event.dataTransfer.files[0], formula);
  });

  return (
    <div class="stack">
      <div class="dup-form">
        <label class="field">
          <span>{text().formula}</span>
          <select
            onChange={({ currentTarget }) => {
              const chosen = FORMULAS.find((each) => each === currentTarget.value);
              setFormula(chosen);
              check(given, chosen);
            }}
          >
            <option value="">{text().asTheSheetShows}</option>
            {FORMULAS.map((each) => (
              <option key={each} value={each}>
                {text().formulas[each]}
              </option>
            ))}
          </select>
        </label>
        <label class="button primary dup-file">
          {text().chooseSheet}
          <input
            type="file"
            class="spoken-only"
            onChange={({ currentTarget }) => {
              check(currentTarget.files?.[0], formula);
              // Or the same file, once corrected, could not be chosen again.
              currentTarget.value = '';
            }}
          />
        </label>
      </div>
      <details class="dup-more">
        <summary>{text().orPaste}</summary>
        <div class="stack">
          <textarea
            aria-label={text().sheetText}
            rows={6}
            spellcheck={false}
            value={pasted}
            onInput={(event) => setPasted(event.currentTarget.value)}
          />
          <button class="button" onClick={() => check(new Blob([pasted]), formula)}>
            {text().readSheet}
          </button>
        </div>
      </details>
      {busy && <Waiting />}
      <Trouble error={error} />
    </div>
  );
}
