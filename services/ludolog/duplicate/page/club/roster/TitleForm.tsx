import { Problem } from '@webclient/ui/states';
import { useAction } from '@webclient/ui/useAction';
import { useState } from 'preact/hooks';
import { nameEvening } from './api';
import { TextField } from './fields';
import { rosterText } from './text/text';
import { LONGEST_TITLE } from './wire';

interface TitleFormProps {
  gameId: string;
  title: string;
  onSaved?: () => Promise<void>;
}

export function TitleForm({ gameId, title, onSaved }: TitleFormProps) {
  const words = rosterText();
  const [typed, setTyped] = useState<string | null>(null);
  const { run, busy, error } = useAction();

  async function save(): Promise<void> {
    if (typed === null) return;
    await nameEvening(gameId, typed);
    await onSaved?.();
    setTyped((now) => (now === typed ? null : now));
  }

  function submit(event: Event): void {
    event.preventDefault();
    run(save);
  }

  return (
    <form class="stack" onSubmit={submit}>
      <div class="dup-roster-fields">
        <TextField
          label={words.title}
          value={typed ?? title}
          most={LONGEST_TITLE}
          onChange={setTyped}
        />
        <button class="button" aria-busy={busy} disabled={typed === null}>
          {words.rename}
        </button>
      </div>
      <Problem error={error} />
    </form>
  );
}
