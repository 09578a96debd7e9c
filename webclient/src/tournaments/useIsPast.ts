import { useEffect, useState } from 'preact/hooks';
import type { LiveTournament } from './live';

/** A timer stands still while a laptop sleeps, so none is trusted for longer than this. */
const LONGEST_WAIT_MS = 10_000;

/** Whether a moment has come by the server's clock. The component renders again when it does. */
export function useIsPast(live: LiveTournament, moment: number | null | undefined): boolean {
  const [looks, setLooks] = useState(0);
  const left = (moment ?? Infinity) - live.now();
  useEffect(() => {
    if (left <= 0 || left === Infinity) return;
    const timer = setTimeout(() => setLooks(looks + 1), Math.min(left, LONGEST_WAIT_MS));
    return () => clearTimeout(timer);
  }, [moment, looks]);
  return left <= 0;
}
