import { useRef, useState } from 'preact/hooks';
import { Refusal } from '../api/http';
import { setAccount } from '../shell/session';

/**
 * Runs work that the user asked for, and keeps its refusal. A run asked for during another is
 * dropped, so that a double click acts once, unless runs are `queued`.
 */
export function useAction({ queued = false } = {}) {
  const running = useRef<Promise<void> | null>(null);
  const [state, setState] = useState({ busy: false, error: null as unknown });

  function run(work: () => Promise<unknown>): void {
    if (running.current && !queued) return;
    const finish = (error: unknown) => {
      if (running.current === turn) running.current = null;
      if (error instanceof Refusal && error.code === 'signed_out') setAccount(null);
      setState({ busy: false, error });
    };
    const turn: Promise<void> = (running.current?.then(work) ?? work()).then(
      () => finish(null),
      finish,
    );
    running.current = turn;
    setState({ busy: true, error: null });
  }

  return { ...state, run };
}
