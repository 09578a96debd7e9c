import { useEffect, useState } from 'preact/hooks';
import type { Challenge } from '../api/newsSocket';
import { commandRoom } from '../api/rooms';
import { loadGame } from '../games/registry';
import { useNames } from '../shell/names';
import { to } from '../shell/router';
import { playSound } from '../shell/sound';
import { useAnswer } from '../ui/Await';
import { useGrace } from '../ui/useGrace';
import { inbox } from './inbox';
import './people.css';
import { text } from './text';

const MOST_SHOWN = 2;
const CALL = [0.4, 0, 440, 0.003, 0.1, 0.25, 0, 1, 0, 0, 220, 0.08];

function Toast({ room_id, player_id, game, onDecline }: Challenge & { onDecline: () => void }) {
  const nameOf = useNames([player_id]);
  const title = useAnswer(() => loadGame(game), []).got?.value.words().title;
  const settled = useGrace();
  useEffect(() => playSound(CALL), []);
  return (
    <div class="card">
      <p>{text().challengesYou(nameOf(player_id), title ?? game)}</p>
      <button
        class="button primary"
        disabled={!settled}
        onClick={() => location.assign(to.room(room_id, 'join'))}
      >
        {text().accept}
      </button>
      <button class="button" disabled={!settled} onClick={onDecline}>
        {text().decline}
      </button>
    </div>
  );
}

/** On every page. It never takes the focus, which may be in a game. */
export function Challenges() {
  const [declined, setDeclined] = useState<string[]>([]);
  const keyOf = ({ room_id, until }: Challenge) => `${room_id} ${until}`;
  function decline(challenge: Challenge): void {
    setDeclined([...declined, keyOf(challenge)]);
    // If this is lost, the challenge lapses by itself.
    commandRoom(challenge.room_id, { type: 'decline' }).catch(() => null);
  }
  const open = inbox.value.challenges.filter((each) => !declined.includes(keyOf(each)));
  return (
    <aside class="challenges" aria-live="polite" aria-label={text().challenges}>
      {open.slice(0, MOST_SHOWN).map((each) => (
        <Toast key={keyOf(each)} {...each} onDecline={() => decline(each)} />
      ))}
    </aside>
  );
}
