import type { ListedRoom } from '../api/rooms';
import { useNames } from '../shell/names';
import { roomText } from './text';

const MOST_NAMED = 4;

/** A lasting room's running score, once somebody has won a match. */
export function Score({ room }: { room: ListedRoom }) {
  const scores = Object.entries(room.scores).sort(([, one], [, other]) => other - one);
  const winners = scores.filter(([, wins]) => wins > 0);
  // Those with no win are named only if everyone fits.
  const shown =
    winners.length && scores.length <= MOST_NAMED ? scores : winners.slice(0, MOST_NAMED);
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
