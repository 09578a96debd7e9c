import { useState } from 'preact/hooks';
import { roomText } from './text';
import { Dialog } from '../ui/Dialog';
import { IconButton } from '../ui/Icon';
import { Invitation } from '../ui/Invitation';

/** The address of a private game lets nobody in, so its spectators need the invitation. */
export function Share({ gameId, code }: { gameId: string; code: string }) {
  const [shown, setShown] = useState(false);
  return (
    <>
      <IconButton icon="link" label={roomText().inviteSpectator} onClick={() => setShown(true)} />
      {shown && (
        <Dialog title={roomText().inviteSpectator} onClose={() => setShown(false)}>
          <p>{roomText().inviteSpectatorWhy}</p>
          <Invitation gameId={gameId} code={code} />
        </Dialog>
      )}
    </>
  );
}
