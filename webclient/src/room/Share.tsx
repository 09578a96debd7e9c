import { useState } from 'preact/hooks';
import { Dialog } from '../ui/Dialog';
import { IconButton } from '../ui/Icon';
import { Invitation } from '../ui/Invitation';
import { useLastingRoom } from './lasting';
import { roomText } from './text';

/**
 * The way to the game's lasting room. Without one, it offers the invitation to a private game,
 * whose address lets nobody in.
 */
export function Share({ gameId, code }: { gameId: string; code: string | null }) {
  const [shown, setShown] = useState(false);
  const stay = useLastingRoom();
  if (!stay && !code) return null;
  const title = stay ? roomText().thisRoom : roomText().inviteSpectator;
  return (
    <>
      <IconButton icon={stay ? 'people' : 'link'} label={title} onClick={() => setShown(true)} />
      {shown && (
        <Dialog title={title} onClose={() => setShown(false)}>
          {stay?.panel ?? (
            <>
              <p>{roomText().inviteSpectatorWhy}</p>
              <Invitation gameId={gameId} code={code} />
            </>
          )}
        </Dialog>
      )}
    </>
  );
}
