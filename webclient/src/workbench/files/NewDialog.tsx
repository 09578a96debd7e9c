import { useState } from 'preact/hooks';
import { Dialog } from '../../ui/Dialog';
import { openNet } from '../desk/keeping';
import { blankNet } from '../net/editing';
import { MOST_NODES } from '../net/net';
import { readCount } from '../net/notation';
import { text } from '../text/text';

const FIELDS = ['places', 'transitions'] as const;

export function NewDialog({ onClose }: { onClose: () => void }) {
  const [fault, setFault] = useState<{ name: string; typed: string } | null>(null);

  function create(form: HTMLFormElement): void {
    const counts: number[] = [];
    for (const name of FIELDS) {
      const field = form.elements.namedItem(name) as HTMLInputElement;
      const count = readCount(field.value, MOST_NODES);
      if (count === null) {
        field.focus();
        return setFault({ name, typed: field.value });
      }
      counts.push(count);
    }
    onClose();
    void openNet(blankNet(counts[0], counts[1]));
  }

  return (
    <Dialog title={text().newNet} onClose={onClose}>
      <form
        class="stack"
        onInput={() => setFault(null)}
        onSubmit={(event) => {
          event.preventDefault();
          create(event.currentTarget);
        }}
      >
        <div class="pair">
          {FIELDS.map((name) => (
            <label key={name} class="field">
              <span>{text()[name]}</span>
              {/* A field of type number would drop the space of “1 2”, and read 12. */}
              <input
                inputMode="numeric"
                name={name}
                placeholder="0"
                autocomplete="off"
                aria-invalid={fault?.name === name}
                autofocus={name === 'places'}
              />
            </label>
          ))}
        </div>
        {fault && (
          <p class="problem" role="alert">
            {text().notACount(fault.typed, MOST_NODES)}
          </p>
        )}
        <p class="aside">{text().newHint}</p>
        <button class="button primary">{text().create}</button>
      </form>
    </Dialog>
  );
}
