import { useId, useState } from 'preact/hooks';
import { text } from './text';

const [SHORTEST, LONGEST] = [8, 256];

interface PasswordFieldProps {
  name?: string;
  label: string;
  /** One that is being chosen, whose rules are then stated. */
  fresh?: boolean;
}

export function PasswordField({ name = 'password', label, fresh }: PasswordFieldProps) {
  const [shown, setShown] = useState(false);
  const id = useId();
  const input = {
    id,
    name,
    autocomplete: fresh ? 'new-password' : 'current-password',
    autocapitalize: 'none' as const,
    required: true,
    spellcheck: false,
    'aria-describedby': fresh ? `${id}-rules` : undefined,
  };
  return (
    <div class="field password-field">
      <span>
        <label for={id}>{label}</label>
      </span>
      {shown ? <input type="text" {...input} /> : <input type="password" {...input} />}
      <button type="button" class="button" onClick={() => setShown(!shown)}>
        {shown ? text().hide : text().show} <span class="spoken-only">{text().thePassword}</span>
      </button>
      {fresh && <span id={`${id}-rules`}>{text().passwordLength(SHORTEST, LONGEST)}</span>}
    </div>
  );
}
