import { leadersOf, type ListedRoom } from '../api/rooms';
import { useNames } from '../shell/names';
import { roomText } from './text';

const MOST_NAMED = 4;

/** A lasting room's running score, once somebody has won a match. */
export function Score({ room }: { room: ListedRoom }) {
  const scores = Object.entries(room.scores);
  const leaders = leadersOf(room);
  const shown = (scores.length > MOST_NAMED ? leaders : scores)
    .toSorted(([, one], [, other]) => other - one)
    .slice(0, leaders.length && MOST_NAMED);
  const nameOf = useNames(shown.map(([player]) => player));
  if (!shown.length) return null;
  return (
    <ul class="running-score" aria-label={roomText().score}>
      {shown.map(([player, wins]) => (
        <li key={player}>
          <bdi>{nameOf(player)}</bdi> <b>{wins}</b>
        </li>
      ))}
    </ul>
  );
}
