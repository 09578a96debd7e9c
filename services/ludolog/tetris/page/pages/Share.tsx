import { useState } from 'preact/hooks';
import { Dialog } from '@webclient/ui/Dialog';
import { IconButton } from '@webclient/ui/Icon';
import { Invitation } from '@webclient/ui/Invitation';
import { text } from '../text/text';

/** The address of a private game lets nobody in, so its spectators need the invitation. */
export function Share({ gameId, code }: { gameId: string; code: string }) {
  const [shown, setShown] = useState(false);
  return (
    <>
      <IconButton icon="link" label={text().inviteSpectator} onClick={() => setShown(true)} />
      {shown && (
        <Dialog title={text().inviteSpectator} onClose={() => setShown(false)}>
          <p>{text().inviteSpectatorWhy}</p>
          <Invitation gameId={gameId} code={code} />
        </Dialog>
      )}
    </>
  );
}
