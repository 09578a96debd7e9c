import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { navigationFromHere, to } from '@webclient/shell/router';
import { Problem } from '@webclient/ui/states';
import { useAction } from '@webclient/ui/useAction';
import { page } from '../../addresses';
import { Subpage } from '../../front/Subpage';
import { findTable } from '../roster/api';
import './code.css';
import { hallText } from './text/text';

const LONGEST_TYPED = 24;

/** `given` is the code as the address spells it. */
export function CodePage({ given = '' }: { given?: string }) {
  const [code, setCode] = useState(() => new URLSearchParams(`code=${given}`).get('code') ?? '');
  const { run, busy, error } = useAction();
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => field.current?.focus(), []);

  function enter(addressOf: (gameId: string, invitation: string | null) => string): void {
    if (!field.current?.reportValidity()) return;
    const navigate = navigationFromHere();
    run(async () => {
      const { game_id, invitation } = await findTable(code.slice(0, LONGEST_TYPED));
      navigate(addressOf(game_id, invitation), 'assign');
    });
  }

  return (
    <Subpage title={hallText().joinByCode} narrow>
      <form
        class="card stack"
        onSubmit={(event) => {
          event.preventDefault();
          enter(to.invitation);
        }}
      >
        <label class="field">
          <span>{hallText().tableCode}</span>
          <input
            ref={field}
            class="dup-code-field"
            value={code}
            required
            maxLength={LONGEST_TYPED}
            autocomplete="off"
            autocapitalize="characters"
            spellcheck={false}
            enterKeyHint="go"
            aria-invalid={!!error}
            onInput={({ currentTarget }) => setCode(currentTarget.value)}
          />
        </label>
        <p class="aside">{hallText().tableCodeWhy}</p>
        <Problem error={error} />
        <button class="button primary" aria-busy={busy}>
          {hallText().joinAsPlayer}
        </button>
        <button type="button" class="button" aria-busy={busy} onClick={() => enter(page.projector)}>
          {hallText().openProjector}
        </button>
      </form>
    </Subpage>
  );
}
