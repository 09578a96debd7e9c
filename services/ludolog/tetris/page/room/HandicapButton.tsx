import { useState } from 'preact/hooks';
import { Count } from '@webclient/ui/choices';
import { Dialog } from '@webclient/ui/Dialog';
import { IconButton } from '@webclient/ui/Icon';
import type { Handicap } from '../engine/custom';
import { text } from '../text/text';

interface HandicapButtonProps {
  name: string;
  handicap: Handicap;
  onSet: (handicap: Handicap) => void;
}

export function HandicapButton({ name, handicap, onSet }: HandicapButtonProps) {
  const [draft, setDraft] = useState<Handicap | null>(null);
  const title = text().handicapOf(name);
  return (
    <>
      <IconButton icon="sliders" label={title} onClick={() => setDraft(handicap)} />
      {draft && (
        <Dialog title={title} onClose={() => setDraft(null)}>
          <Count
            label={text().handicapAttack}
            min={10}
            max={200}
            value={draft.attack}
            onChange={(attack) => setDraft({ ...draft, attack })}
          />
          <Count
            label={text().handicapRows}
            min={0}
            max={12}
            value={draft.rows}
            onChange={(rows) => setDraft({ ...draft, rows })}
          />
          <p class="aside">{text().customIsUnranked}</p>
          <button
            class="button primary"
            onClick={() => {
              onSet(draft);
              setDraft(null);
            }}
          >
            {text().setHandicap}
          </button>
        </Dialog>
      )}
    </>
  );
}
