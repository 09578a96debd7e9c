import { useEffect, useRef } from 'preact/hooks';
import { Refusal } from '../api/http';
import { useListener } from './useListener';

const AGAIN_MS = 3000;
const PASSING = ['unreachable', 'unavailable'];

/** Whether the server was away. A write that failed so may have landed all the same. */
export const isPassing = (error: unknown): boolean =>
  error instanceof Refusal && PASSING.includes(error.code);

/**
 * For a page that has no socket. It calls `refresh` whenever the page may have missed something:
 * when the network, the tab or the focus comes back, and every few seconds while it is `inDoubt`.
 */
export function useCatchUp(refresh: () => void, inDoubt = false): void {
  const latest = useRef(refresh);
  latest.current = refresh;
  const ifInSight = () => document.hidden || latest.current();
  useListener('online', ifInSight);
  useListener('focus', ifInSight);
  useEffect(() => {
    document.addEventListener('visibilitychange', ifInSight);
    const timer = inDoubt ? setInterval(ifInSight, AGAIN_MS) : 0;
    return () => {
      document.removeEventListener('visibilitychange', ifInSight);
      clearInterval(timer);
    };
  }, [inDoubt]);
}
