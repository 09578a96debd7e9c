import type { InputHTMLAttributes, Ref } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';

const LONGEST_ENTRY = 40;

interface LetterFieldProps extends Pick<InputHTMLAttributes, 'placeholder' | 'onKeyDown'> {
  label: string;
  /** The label is only spoken. */
  bare?: boolean;
  value: string;
  onChange: (value: string) => void;
  inputRef?: Ref<HTMLInputElement>;
}

/** A field for tiles or a word, which a phone must neither correct nor complete. */
export function LetterField({ label, bare, onChange, inputRef, ...rest }: LetterFieldProps) {
  return (
    <label class="field">
      <span class={bare ? 'spoken-only' : undefined}>{label}</span>
      <input
        {...rest}
        ref={inputRef}
        maxLength={LONGEST_ENTRY}
        autocomplete="off"
        autocapitalize="characters"
        // In lower case it would set the element's boolean property, for which "off" is true.
        autoCorrect="off"
        spellcheck={false}
        enterkeyhint="go"
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}

interface LetterFormProps {
  label: string;
  action: string;
  start?: string;
  /** When this changes, the field goes back to its start and keeps the focus. */
  resetOn?: unknown;
  onSend: (typed: string) => void;
}

export function LetterForm({ label, action, start = '', resetOn, onSend }: LetterFormProps) {
  const [typed, setTyped] = useState(start);
  useLayoutEffect(() => setTyped(start), [start, resetOn]);
  return (
    <form
      class="dup-form"
      onSubmit={(event) => {
        event.preventDefault();
        onSend(typed.trim());
      }}
    >
      <LetterField label={label} value={typed} onChange={setTyped} />
      <button class="button">{action}</button>
    </form>
  );
}
