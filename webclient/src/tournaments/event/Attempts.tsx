import { useEffect, useState } from 'preact/hooks';
import { navigationFromHere, to } from '../../shell/router';
import { Problem } from '../../ui/states';
import { useAction } from '../../ui/useAction';
import type { Match } from '../api';
import { text } from '../text/text';
import { useIsPast } from '../useIsPast';
import { useShowing } from './context';

/** A contestant's way into the next attempt, or back into the one that is open. */
export function Attempts({ left, attempt }: { left: number; attempt: Match | undefined }) {
  const { live, bulletin, games } = useShowing();
  const { run, busy, error } = useAction();
  const [isAwaited, setAwaited] = useState(false);
  const isOver = useIsPast(live, bulletin.stages.at(-1)?.ends_at);
  const address = attempt?.game && to.tournamentGame(attempt.game, live.id);
  const navigate = navigationFromHere();
  useEffect(() => void (isAwaited && address && navigate(address, 'assign')), [isAwaited, address]);

  async function begin(): Promise<void> {
    const preferences = games[bulletin.terms.game]?.rooms?.seating();
    await live.command({ type: 'attempt', preferences });
    setAwaited(true);
  }

  const words = text().you;
  const mayBegin = left > 0 && !isOver && !bulletin.paused;
  return (
    <>
      <div>
        <b>{attempt ? words.attemptIsOpen : isOver ? words.timeIsUp : words.attemptsLeft(left)}</b>
        <p class="aside">{bulletin.paused ? text().pausedWhy : words.bestCounts}</p>
        <Problem error={error} />
      </div>
      {address ? (
        <a class="button primary large" href={address}>
          {text().returnToAttempt}
        </a>
      ) : (
        (mayBegin || attempt) && (
          <button
            class="button primary large"
            aria-busy={busy || !!attempt}
            onClick={() => attempt || run(begin)}
          >
            {text().startAttempt}
          </button>
        )
      )}
    </>
  );
}
