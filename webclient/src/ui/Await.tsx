import type { ComponentChildren } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { Refusal } from '../api/http';
import { explain, t } from '../i18n/shell';
import { to } from '../shell/router';
import { setAccount } from '../shell/session';
import { DeadEnd, Empty, Problem, Waiting } from './states';
import { isPassing } from './useCatchUp';

const AWAY_MS = 2000;

export interface Answer<T> {
  got: { value: T } | null;
  error: unknown;
  retry: () => void;
}

/**
 * Asks again whenever `inputs` change and, while the tab is in sight, every `refreshMs`. While the
 * server is away it keeps asking, so that the page catches up by itself.
 */
export function useAnswer<T>(ask: () => Promise<T>, inputs: unknown[], refreshMs = 0): Answer<T> {
  const [attempt, setAttempt] = useState(0);
  const [, setAnswers] = useState(0);
  const answer = useMemo<Answer<T>>(
    () => ({ got: null, error: null, retry: () => setAttempt(attempt + 1) }),
    [...inputs, attempt],
  );

  useEffect(() => {
    let wanted = true;
    let timer = 0;
    async function refresh(): Promise<void> {
      try {
        if (!answer.got || !document.hidden) {
          answer.got = { value: await ask() };
          answer.error = null;
        }
      } catch (error) {
        answer.error = error;
      }
      if (!wanted) return;
      setAnswers((count) => count + 1);
      const againMs = isPassing(answer.error) ? AWAY_MS : answer.got && refreshMs;
      if (againMs) timer = setTimeout(() => void refresh(), againMs);
    }
    void refresh();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [answer]);

  return answer;
}

interface AwaitProps<T> {
  answer: Answer<T>;
  children: (value: T) => ComponentChildren;
}

export function Await<T>({ answer: { got, error, retry }, children }: AwaitProps<T>) {
  if (got) {
    return (
      <>
        <Problem error={error} />
        {children(got.value)}
      </>
    );
  }
  if (!error) return <Waiting />;
  const refused = error instanceof Refusal;
  if (refused && ['not_found', 'forbidden'].includes(error.code))
    return <DeadEnd>{explain(error)}</DeadEnd>;
  if (refused && error.code === 'signed_out') {
    const signIn = (
      <a class="button primary" href={to.signIn()} onClick={() => setAccount(null)}>
        {t().signIn}
      </a>
    );
    return <Empty action={signIn}>{t().membersOnly}</Empty>;
  }
  // A browser remembers that a script failed to load, and only a reload makes it try again.
  const again = (
    <button class="button" onClick={refused ? retry : () => location.reload()}>
      {t().tryAgain}
    </button>
  );
  return <Empty action={again}>{explain(error)}</Empty>;
}
