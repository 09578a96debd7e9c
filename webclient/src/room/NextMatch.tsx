import type { Room } from './room';
import { roomText } from './text';

interface NextMatchProps {
  room: Room;
  seat: number;
  names: string[];
  /** The players who have taken a seat in the rematch. */
  rematchers: string[];
  /** The address of the queue for another match like this one. */
  queue: string;
  onPlayAgain?: () => void;
}

/** The ways on to another match, for someone who played this one. */
export function NextMatch({ room, seat, names, rematchers, queue, onPlayAgain }: NextMatchProps) {
  const { seats, arranged } = room;
  const others = [...seats.keys()].filter((other) => other !== seat && seats[other].player);
  const asking = others.filter((other) => rematchers.includes(seats[other].player ?? ''));
  let again = others.length ? roomText().rematch : roomText().playAgain;
  if (room.rated) again = roomText().friendlyRematch;
  if (asking.length) again = roomText().joinRematch;
  const eager = !arranged || asking.length > 0;
  const look = (primary: boolean) => (primary ? 'button primary large' : 'button large');
  return (
    <>
      <p class="rematch-call" role="status">
        {asking.length > 0 && roomText().wantRematch(names[asking[0]], asking.length - 1)}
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
      </div>
    </>
  );
}
