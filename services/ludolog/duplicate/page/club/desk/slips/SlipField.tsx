/** The one field in which slips are typed, with its keys, and the same as buttons. */

import { useEffect, useId, useRef } from 'preact/hooks';
import { Icon } from '@webclient/ui/Icon';
import { clubText } from '../../text/text';
import { slipText } from '../text/text';
import { topRow } from './azerty';
import { choicesFor, letterOf } from './choices';
import { isBare, LONGEST_LINE, type Line, type SlipLine } from './line';
import { holdsSlip } from './marks';
import { useOffers, type Offered } from './offers';
import type { Prompt } from './prompt';
import { sanctioned } from './settling';
import { keepFocus, Unmarked, Who, Worth, type NameOf } from './Worth';

const MOST_OFFERS = 12;
const TABLELESS: SlipLine = {
  kind: 'slip',
  tables: [],
  copied: {},
  sanctions: {},
  fault: 'no_table',
};

const oldestHeld = ({ queue }: Prompt) => queue.entries.value.find(({ state }) => state === 'held');

/** An empty line, or a letter, answers the oldest question. No slip can be taken for an answer. */
function answer(prompt: Prompt, line: Line): void {
  const choices = choicesFor(prompt, oldestHeld(prompt));
  const name = line.kind === 'answer' ? line.name : '';
  const choice = choices.find((_, at) =>
    line.kind === 'answer' ? letterOf(at) === line.letter : at === prompt.pick,
  );
  if (choice && (!name || choice.takesName)) {
    prompt.write('');
    choice.act(name);
  } else if (line.kind === 'answer') prompt.enter(TABLELESS);
  else if (prompt.isComplete) prompt.goTo(prompt.move.peek() + 1);
}

function submit(prompt: Prompt, { offers }: Offered, pick = prompt.pick): void {
  const line = prompt.line.peek();
  if (line.kind === 'undo') {
    prompt.write('');
    prompt.undo();
  } else if (line.kind !== 'slip') answer(prompt, line);
  else (offers[pick ?? -1]?.act ?? (() => prompt.enter(line, pick)))();
}

function type(prompt: Prompt, text: string): void {
  prompt.write(text);
  const line = prompt.line.peek();
  // With no table it is for all the rest, and that waits for Enter.
  if (line.kind === 'slip' && line.gives && line.tables.length) prompt.enter(line);
}

function Reading({ prompt, nameOf, hint }: SlipFieldProps & Pick<Offered, 'hint'>) {
  const [line, { queue }, words] = [prompt.line.value, prompt, slipText()];
  if (line.kind === 'undo') {
    const target = queue.undoable();
    return (
      <>
        {target ? words.wouldUndo(target.typed || `${target.tables[0]}`) : words.troubles.no_undo}
      </>
    );
  }
  if (line.kind === 'answer') {
    const choice = choicesFor(prompt, oldestHeld(prompt)).find(
      (_, at) => letterOf(at) === line.letter,
    );
    return <>{choice?.takesName ? words.typeName : (choice?.label ?? words.troubles.no_table)}</>;
  }
  if (line.kind !== 'slip') return null;
  const { tables, sanctions } = line;
  const mark = tables.length === 1 ? queue.marks.of(prompt.move.value, tables[0]) : undefined;
  const isCorrection = prompt.correcting.value === tables[0];
  return (
    <>
      {tables.length > 0 && <Who {...{ tables, nameOf }} />}{' '}
      {holdsSlip(mark) && (
        <span class="badge">{isCorrection ? words.correction : words.hasSlip}</span>
      )}{' '}
      {mark?.by && isBare(line) && !line.asks && <Worth mark={mark} />} {hint}{' '}
      <Unmarked slip={sanctioned({}, sanctions)} />
    </>
  );
}

interface SlipFieldProps {
  prompt: Prompt;
  nameOf: NameOf;
}

export function SlipField({ prompt, nameOf, onLeave }: SlipFieldProps & { onLeave: () => void }) {
  const offered = useOffers(prompt);
  const { offers, hint, preview = null, isLate } = offered;
  const [words, id, pick] = [slipText(), useId(), prompt.pick];
  const isUnshifted = useRef(false);
  useEffect(() => void (prompt.preview.value = preview), [JSON.stringify(preview)]);

  function step(by: number): void {
    const isQuestion = prompt.line.peek().kind === 'empty';
    const count = isQuestion ? choicesFor(prompt, oldestHeld(prompt)).length : offers.length;
    const next = Math.min((prompt.pick ?? -1) + by, isLate ? Infinity : count - 1);
    prompt.pick = next < 0 ? undefined : next;
  }

  function onKeyDown(event: KeyboardEvent & { currentTarget: HTMLInputElement }): void {
    const field = event.currentTarget;
    const isEmpty = !field.value;
    const turn = (by: number) => () => prompt.goTo(prompt.move.peek() + by);
    const keys: Record<string, (() => void) | false | undefined> = {
      ArrowDown: () => step(1),
      ArrowUp: () => step(-1),
      PageUp: turn(-1),
      PageDown: turn(1),
      ArrowLeft: isEmpty && turn(-1),
      ArrowRight: isEmpty && turn(1),
      Escape: isEmpty && prompt.pick === undefined ? onLeave : () => prompt.write(''),
      Enter: () => event.repeat || submit(prompt, offered),
    };
    const isUndo = (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === 'z';
    const isPlain = !(event.ctrlKey || event.metaKey || event.altKey || event.isComposing);
    // A line that begins with such a key goes on in the same way. Any other is left as it is typed.
    const digit = isPlain && topRow(event);
    if (isEmpty) isUnshifted.current = !!digit;
    let act = isPlain && keys[event.key];
    if (isUndo) act = () => event.repeat || (isEmpty ? prompt.undo() : prompt.write(''));
    if (digit && isUnshifted.current) {
      act = () => {
        field.setRangeText(digit, field.selectionStart ?? 0, field.selectionEnd ?? 0, 'end');
        type(prompt, field.value);
      };
    }
    if (!act) return;
    event.preventDefault();
    act();
  }

  const key = (label: string, sign: string) => (
    <button
      type="button"
      class="button"
      tabIndex={-1}
      onMouseDown={keepFocus}
      onClick={() => type(prompt, sign === '-' ? sign : prompt.typed.peek() + sign)}
    >
      <kbd class="keyboard-only">{sign}</kbd>
      {label}
    </button>
  );
  const first = Math.max(0, Math.min(pick ?? 0, offers.length - 1) - MOST_OFFERS + 1);
  return (
    <form
      class="desk-line"
      onSubmit={(event) => {
        event.preventDefault();
        submit(prompt, offered);
      }}
    >
      <div class="dup-form">
        <label class="field">
          <span class="spoken-only">{words.slipFor(prompt.move.value)}</span>
          <input
            ref={(field) => void (prompt.field = field)}
            defaultValue={prompt.typed.peek()}
            role="combobox"
            aria-expanded={offers.length > 0}
            aria-controls={id}
            aria-activedescendant={offers[pick ?? -1] && `${id}-${pick}`}
            aria-describedby={`${id}-reading`}
            placeholder={words.example}
            maxLength={LONGEST_LINE}
            autocomplete="off"
            autocapitalize="none"
            autoCorrect="off"
            spellcheck={false}
            enterkeyhint="enter"
            onInput={({ currentTarget }) => type(prompt, currentTarget.value)}
            onKeyDown={onKeyDown}
          />
        </label>
        <button
          class="button primary"
          aria-label={words.enter}
          tabIndex={-1}
          onMouseDown={keepFocus}
        >
          <Icon name="send" />
        </button>
      </div>
      <div class="desk-keys">
        {key(words.top, '*')}
        {key(words.noSlip, '/')}
        {key(clubText().warning, '+')}
        {key(clubText().penalty, '!')}
        {key(words.undo, '-')}
      </div>
      <p id={`${id}-reading`} class="desk-reading">
        <Reading {...{ prompt, nameOf, hint }} />
      </p>
      <div id={id} class="desk-offers" role="listbox" aria-label={words.offers} hidden={!offers[0]}>
        {offers.slice(first, first + MOST_OFFERS).map(({ label }, at) => (
          <div
            key={first + at}
            id={`${id}-${first + at}`}
            role="option"
            aria-selected={first + at === pick}
            onMouseDown={keepFocus}
            onClick={({ detail: clicks }) => clicks <= 1 && submit(prompt, offered, first + at)}
          >
            {label}
          </div>
        ))}
      </div>
    </form>
  );
}
