import { useState } from 'preact/hooks';
import { Dialog } from '../../../ui/Dialog';
import { IconButton } from '../../../ui/Icon';
import { text } from '../text/text';

export function GiveUp({ rounds, onConfirm }: { rounds: boolean; onConfirm: () => void }) {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <IconButton icon="flag" label={text().giveUp} onClick={() => setAsking(true)} />
      {asking && (
        <Dialog title={text().giveUp} onClose={() => setAsking(false)}>
          <p>{rounds ? text().giveUpRounds : text().giveUpWhy}</p>
          <button
            class="button danger"
            onClick={() => {
              setAsking(false);
              onConfirm();
            }}
          >
            {text().giveUp}
          </button>
        </Dialog>
      )}
    </>
  );
}
