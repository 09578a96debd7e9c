import { useState } from 'preact/hooks';
import { kindsWithRooms, loadGames } from '../games/registry';
import { startRoom } from '../shell/play';
import { useAnswer } from '../ui/Await';
import { Dialog } from '../ui/Dialog';
import { Problem } from '../ui/states';
import { useAction } from '../ui/useAction';
import { text } from './text';

/** It asks which game only if there is a choice. */
export function ChallengeButton({ playerId, name }: { playerId: string; name: string }) {
  const games = useAnswer(loadGames, []).got?.value ?? {};
  const kinds = kindsWithRooms(games);
  const [choosing, setChoosing] = useState(false);
  const { run, busy, error } = useAction();
  const challenge = (game: string) => run(() => startRoom({ game }, { rival: playerId }));
  if (!kinds.length) return null;
  return (
    <>
      <button
        class="button primary"
        aria-busy={busy}
        onClick={() => (kinds.length > 1 ? setChoosing(true) : challenge(kinds[0]))}
      >
        {text().challenge}
      </button>
      {!choosing && <Problem error={error} />}
      {choosing && (
        <Dialog title={text().challengeTo(name)} onClose={() => setChoosing(false)}>
          {kinds.map((kind) => (
            <button key={kind} class="button" aria-busy={busy} onClick={() => challenge(kind)}>
              {games[kind]?.words().title}
            </button>
          ))}
          <Problem error={error} />
        </Dialog>
      )}
    </>
  );
}
