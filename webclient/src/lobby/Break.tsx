import { useEffect, useMemo } from 'preact/hooks';
import { seatedIn } from '../api/rooms';
import type { Stay } from '../room/lasting';
import { Score } from '../room/Score';
import { Problem } from '../ui/states';
import { useAction } from '../ui/useAction';
import { useGrace } from '../ui/useGrace';
import { useRenderEvery } from '../ui/useRenderEvery';
import { text } from './text';

const BREAK_MS = 7000;

interface BreakProps {
  stay: Stay;
  /** Whether anybody has touched this page since the last match began. */
  isAttended: () => boolean;
}

/** Between two matches of a room that goes on by itself. An unattended page is not made ready. */
export function Break({ stay, isAttended }: BreakProps) {
  const { room, playerId } = stay;
  const { run, error } = useAction();
  const endsAt = useMemo(() => performance.now() + BREAK_MS, []);
  const settled = useGrace();
  useRenderEvery(250);
  const seconds = Math.max(0, Math.ceil((endsAt - performance.now()) / 1000));
  const plays = seatedIn(room).includes(playerId);
  const goOn = (ready: boolean) => run(() => stay.goOn(ready && plays ? 'ready' : undefined));
  useEffect(() => void (seconds || goOn(isAttended() && !document.hidden)), [seconds > 0]);
  return (
    <aside class="break-bar card" aria-label={text().goOnNow}>
      <div>
        <b role="timer">{text().nextIn(seconds)}</b>
        <Score room={room} />
        <Problem error={error} />
      </div>
      <button class="button primary" disabled={!settled} onClick={() => goOn(true)}>
        {text().goOnNow}
      </button>
      {plays && (
        <button
          class="button"
          disabled={!settled}
          onClick={() => run(() => stay.send({ type: 'leave' }).then(() => stay.goOn()))}
        >
          {text().sitOut}
        </button>
      )}
    </aside>
  );
}
