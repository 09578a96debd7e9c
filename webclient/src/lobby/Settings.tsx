import { useState } from 'preact/hooks';
import type { Terms } from '../api/rooms';
import type { Rooms } from '../games/game';
import type { Stay } from '../room/lasting';
import { navigationFromHere, to } from '../shell/router';
import { Toggle } from '../ui/choices';
import { Dialog } from '../ui/Dialog';
import { ask } from '../ui/Question';
import { Problem } from '../ui/states';
import { useAction } from '../ui/useAction';
import { TermsFields } from './TermsFields';
import { text } from './text';

interface SettingsProps {
  stay: Stay;
  rooms: Rooms;
  onClose: () => void;
}

/** It sends only what was changed, so it undoes nothing that another tab has set. */
export function Settings({ stay, rooms, onClose }: SettingsProps) {
  const [changes, setChanges] = useState<Partial<Terms & { locked: boolean }>>({});
  const { run, busy, error } = useAction();
  const terms = { ...stay.room, ...changes };
  const change = (more: typeof changes) => setChanges((before) => ({ ...before, ...more }));
  async function resetScores(): Promise<void> {
    if (await ask({ action: text().resetScores, why: text().resetScoresWhy }))
      await stay.send({ type: 'reset_scores' }).then(onClose);
  }
  async function closeRoom(): Promise<void> {
    const navigate = navigationFromHere();
    if (await ask({ action: text().close, why: text().closeWhy }))
      await stay.send({ type: 'close' }).then(() => navigate(to.lobby, 'replace'));
  }
  return (
    <Dialog title={text().settings} onClose={onClose}>
      <div class="stack roomy">
        <TermsFields {...{ terms, rooms }} isNew={false} onChange={change} />
        <Toggle
          label={text().lock}
          value={terms.locked}
          onChange={(locked) => change({ locked })}
        />
        <p class="aside">{text().appliesNext}</p>
        <Problem error={error} />
        <div class="always-in-reach">
          <button
            class="button primary"
            aria-busy={busy}
            onClick={() => run(() => stay.send({ type: 'configure', ...changes }).then(onClose))}
          >
            {text().save}
          </button>
        </div>
        <div class="spread">
          <button class="button" onClick={() => run(resetScores)}>
            {text().resetScores}
          </button>
          <button class="button danger" onClick={() => run(closeRoom)}>
            {text().close}
          </button>
        </div>
      </div>
    </Dialog>
  );
}
