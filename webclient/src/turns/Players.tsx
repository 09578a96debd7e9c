import type { ServerTime } from '../api/serverTime';
import { duration } from '../i18n/format';
import { t } from '../i18n/shell';
import { abandonedTitle } from '../room/room';
import { roomText } from '../room/text';
import { Icon } from '../ui/Icon';
import { useRenderEvery } from '../ui/useRenderEvery';
import type { Page } from './page';
import { text } from './text';
import type { View } from './view';

const TICK_MS = 250;
const HURRY_MS = 10_000;

function Clock({ deadline, time }: { deadline: number; time: ServerTime }) {
  useRenderEvery(TICK_MS);
  const left = Math.max(0, deadline - time.now());
  return (
    <b
      class={left < HURRY_MS ? 'turn-clock bad' : 'turn-clock'}
      role="timer"
      aria-label={text().timeLeft}
    >
      {duration(left)}
    </b>
  );
}

/** Whose turn it is, or how the match ended. */
export function standing(view: View, names: string[]): string {
  const { status, seats, seat, to_move } = view;
  if (status === 'abandoned') return abandonedTitle(view);
  if (status !== 'finished') {
    if (to_move === null) return t().statuses[status];
    return to_move === seat ? text().yourTurn : text().turnOf(names[to_move]);
  }
  const winners = [...seats.keys()].filter((other) => seats[other].place === 1);
  const place = seat === null ? null : seats[seat].place;
  if (place && place > 1 && seats.length > 2) return roomText().came(t().place(place));
  if (!winners.length) return roomText().noWinner;
  if (winners.length === seats.length) return text().draw;
  if (winners.length > 1) return roomText().draw;
  return place === 1 ? roomText().victory : roomText().wins(names[winners[0]]);
}

interface PlayersProps {
  page: Page;
  view: View;
  names: string[];
  /** Given while the clock is to be shown. */
  time?: ServerTime;
}

export function Players({ page, view, names, time }: PlayersProps) {
  const { seats, seat: own, to_move, deadline } = view;
  const { sides = [] } = page.text();
  return (
    <ul class="turn-players" aria-label={text().players}>
      {seats.map(({ player, place }, seat) => (
        <li key={seat} aria-current={seat === to_move}>
          {place ? (
            <span class="medal" data-place={place}>
              {place}
            </span>
          ) : (
            <Icon name={seat === to_move ? 'play' : player ? 'person' : 'robot'} />
          )}
          <div>
            <bdi class="strong">{names[seat]}</bdi>
            <span class="aside">
              {[seat === own && t().you, sides[seat]].filter(Boolean).join(' · ')}
            </span>
          </div>
          {time && player && seat === to_move && deadline !== null && (
            <Clock {...{ deadline, time }} />
          )}
        </li>
      ))}
    </ul>
  );
}
