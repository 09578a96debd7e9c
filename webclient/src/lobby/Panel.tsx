import { seatedIn } from '../api/rooms';
import type { Rooms } from '../games/game';
import { useLastingRoom } from '../room/lasting';
import { roomText } from '../room/text';
import { Problem } from '../ui/states';
import { useAction } from '../ui/useAction';
import { Head } from './Head';
import { People } from './People';
import { text } from './text';

/** The room, for a dialog over a game that fills the window. */
export function Panel({ rooms }: { rooms: Rooms }) {
  const stay = useLastingRoom();
  const { run, error } = useAction();
  if (!stay) return null;
  const inLine = stay.room.line.includes(stay.playerId);
  const toggle = () => (inLine ? stay.send({ type: 'leave' }) : stay.join());
  return (
    <div class="stack roomy">
      <Head {...{ stay, rooms }} />
      {!seatedIn(stay.room).includes(stay.playerId) && (
        <button class={inLine ? 'button' : 'button primary'} onClick={() => run(toggle)}>
          {inLine ? roomText().justWatch : text().playNext}
        </button>
      )}
      <Problem error={error} />
      <People stay={stay} />
    </div>
  );
}
