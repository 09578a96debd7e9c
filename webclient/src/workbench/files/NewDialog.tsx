import { Dialog } from '../../ui/Dialog';
import { openNet } from '../desk/keeping';
import { blankNet } from '../net/editing';
import { MOST_NODES } from '../net/net';
import { text } from '../text/text';

export function NewDialog({ onClose }: { onClose: () => void }) {
  function create(form: HTMLFormElement): void {
    const fields = new FormData(form);
    openNet(blankNet(Number(fields.get('places')), Number(fields.get('transitions'))));
    onClose();
  }

  return (
    <Dialog title={text().newNet} onClose={onClose}>
      <form
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          create(event.currentTarget);
        }}
      >
        <div class="pair">
          {(['places', 'transitions'] as const).map((name) => (
            <label key={name} class="field">
              <span>{text()[name]}</span>
              <input
                type="number"
                name={name}
                placeholder="0"
                min={0}
                max={MOST_NODES}
                autofocus={name === 'places'}
              />
            </label>
          ))}
        </div>
        <p class="aside">{text().newHint}</p>
        <button class="button primary">{text().create}</button>
      </form>
    </Dialog>
  );
}
