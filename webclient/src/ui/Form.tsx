import type { ComponentChildren } from 'preact';
import { Problem } from './states';
import { useAction } from './useAction';

interface FormProps {
  action: string;
  dangerous?: boolean;
  /** The form is emptied afterwards, unless the answer is false. */
  onSubmit: (fields: Record<string, string>) => Promise<unknown>;
  children?: ComponentChildren;
}

/** A form that keeps what was typed when it is refused, and says why. */
export function Form({ action, dangerous, onSubmit, children }: FormProps) {
  const { run, busy, error } = useAction();

  function submit(form: HTMLFormElement): void {
    const fields = Object.fromEntries(new FormData(form)) as Record<string, string>;
    run(() => onSubmit(fields).then((done) => done === false || form.reset()));
  }

  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        submit(event.currentTarget);
      }}
    >
      {children}
      <Problem error={error} />
      <button class={`button ${dangerous ? 'danger' : 'primary'}`} aria-busy={busy}>
        {action}
      </button>
    </form>
  );
}

interface FieldProps {
  name: string;
  label: string;
  autocomplete: string;
  /** The browser lets it be empty, for a form that has its own words for that. */
  optional?: boolean;
  /** In characters. */
  most?: number;
}

export function Field({ name, label, autocomplete, optional, most }: FieldProps) {
  return (
    <label class="field">
      <span>{label}</span>
      <input
        name={name}
        autocomplete={autocomplete}
        required={!optional}
        maxLength={most}
        spellcheck={false}
      />
    </label>
  );
}
