import { useNames } from '../shell/names';
import { useLastingRoom } from './lasting';
import type { Room } from './room';
import { Score } from './Score';
import { roomText } from './text';
import { BackToTournament, useTournament } from './tournament';

interface NextMatchProps {
  room: Room;
  /** Null for a spectator. */
  seat: number | null;
  /** The players who want the next match. */
  rematchers: string[];
  /** The address of the queue for another match like this one. */
  queue: string;
  onPlayAgain?: () => void;
}

const look = (primary: boolean) => (primary ? 'button primary large' : 'button large');

/** The ways on from a match that has ended. */
export function NextMatch({ room, seat, rematchers, queue, onPlayAgain }: NextMatchProps) {
  const { seats, arranged } = room;
  const stay = useLastingRoom();
  const own = seat === null ? stay?.playerId : seats[seat].player;
  const asking = rematchers.filter((player) => player !== own);
  const nameOf = useNames(asking.slice(0, 1));
  const tournament = useTournament(room);
  if (tournament) {
    return (
      <>
        {room.fixture && room.status === 'abandoned' && (
          <p class="aside">{roomText().calledOffWhy}</p>
        )}
        <BackToTournament id={tournament} />
      </>
    );
  }
  if (seat === null && !stay) return null;
  let again = seats.some(({ player }) => player && player !== own)
    ? roomText().rematch
    : roomText().playAgain;
  if (room.rated) again = roomText().friendlyRematch;
  if (asking.length) again = roomText().joinRematch;
  if (seat === null) again = roomText().playNext;
  const eager = !arranged || asking.length > 0;
  return (
    <>
      {stay && <Score room={stay.room} />}
      <p class="rematch-call" role="status">
        {asking.length > 0 && roomText().wantRematch(nameOf(asking[0]), asking.length - 1)}
      </p>
      <div class="result-links">
        {arranged && (
          <button class={look(!eager)} onClick={() => location.replace(queue)}>
            {roomText().nextMatch}
          </button>
        )}
        {onPlayAgain && (
          <button class={look(eager)} onClick={onPlayAgain}>
            {again}
          </button>
        )}
        {stay && (
          <button class={look(false)} onClick={() => void stay.goOn()}>
            {roomText().backToRoom}
          </button>
        )}
      </div>
    </>
  );
}
