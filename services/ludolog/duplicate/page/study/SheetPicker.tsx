import { signal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import { Refusal } from '@webclient/api/http';
import { t } from '@webclient/i18n/shell';
import { useAnswer } from '@webclient/ui/Await';
import { Problem, Waiting } from '@webclient/ui/states';
import { useListener } from '@webclient/ui/useListener';
import { setup } from '../front/setup';
import { checkSheet, type CheckedSheet } from '../routes';
import { text } from '../text/text';
import { FORMULAS, type Formula } from '../wire';
import './study.css';
import { studyText } from './text/text';

const LARGEST_KIB = 64;
const ELIOT_LIMITS = { most: 4, tags: 120_000 };

interface Given {
  /** None for pasted text. */
  name?: string;
  /** A copy, since a file that is edited after being chosen can no longer be read. */
  content: Promise<Blob | Refusal>;
}

// These outlive the page, so that Back from a game or an analysis finds them.
export const given = signal<Given | null>(null);
const pasted = signal('');
const formula = signal<Formula | undefined>(undefined);

/** In UTF-16, every other byte of the tag is zero. */
async function isEliots(file: Blob): Promise<boolean> {
  return (await file.slice(0, 4096).text()).replaceAll('\0', '').includes('<EliotGame');
}

async function copyOf(file: Blob): Promise<Blob | Refusal> {
  try {
    if (file.size > LARGEST_KIB * 1024 && !(await isEliots(file))) {
      return new Refusal('too_large', '', { reason: 'large_sheet', most: `${LARGEST_KIB}` });
    }
    if (file.size > ELIOT_LIMITS.most * 2 ** 20) {
      const { most, tags } = ELIOT_LIMITS;
      return new Refusal('too_large', '', {
        reason: 'large_eliot',
        most: `${most}`,
        tags: `${tags}`,
      });
    }
    return new Blob([await file.arrayBuffer()]);
  } catch {
    return new Refusal('bad_file', '', { reason: 'unreadable_sheet' });
  }
}

function give(file: Blob | undefined): void {
  if (!file) return;
  given.value = { name: file instanceof File ? file.name : undefined, content: copyOf(file) };
}

function useCheck() {
  const [sheet, lexicon, asFormula] = [given.value, setup.value.lexicon, formula.value];
  return useAnswer(async () => {
    const content = await sheet?.content;
    if (content instanceof Refusal) throw content;
    return content ? checkSheet(content, lexicon, asFormula) : null;
  }, [sheet, lexicon, asFormula]);
}

/**
 * Takes a sheet as a file, chosen or dropped, or as pasted text, and has the server read it.
 * `onChecked` gets null as soon as the sheet, the lexicon or the formula changes.
 */
export function SheetPicker({ onChecked }: { onChecked: (sheet: CheckedSheet | null) => void }) {
  const { got, error, retry } = useCheck();
  const checked = got?.value ?? null;
  useLayoutEffect(() => onChecked(checked), [checked]);
  const isFinal = error instanceof Refusal && ['bad_file', 'too_large'].includes(error.code);

  useListener('dragover', (event) => event.preventDefault());
  useListener('drop', (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    give(event.dataTransfer.files[0]);
  });

  return (
    <div class="stack dup-picker">
      <div class="dup-form">
        <label class="field">
          <span>{text().formula}</span>
          <select
            value={formula.value ?? ''}
            onChange={({ currentTarget }) => {
              formula.value = FORMULAS.find((each) => each === currentTarget.value);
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
              give(currentTarget.files?.[0]);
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
            value={pasted.value}
            onInput={({ currentTarget }) => {
              pasted.value = currentTarget.value;
              if (!given.value?.name) given.value = null;
            }}
          />
          <button class="button" onClick={() => give(new Blob([pasted.value]))}>
            {text().readSheet}
          </button>
        </div>
      </details>
      {given.value?.name && <p class="aside">{studyText().fileRead(given.value.name)}</p>}
      {given.value && !got && !error && <Waiting />}
      <Problem error={error} />
      {Boolean(error) && !isFinal && (
        <button class="button" onClick={retry}>
          {t().tryAgain}
        </button>
      )}
    </div>
  );
}
