import { useEffect, useState } from 'preact/hooks';

const GRACE_MS = 700;

/**
 * False for a moment after `change` has changed, and after mounting. Taps and presses that come so
 * soon were meant for what was there before.
 */
export function useGrace(change: unknown = null): boolean {
  const [settled, setSettled] = useState<{ on: unknown } | null>(null);
  useEffect(() => {
    const timer = setTimeout(() => setSettled({ on: change }), GRACE_MS);
    return () => clearTimeout(timer);
  }, [change]);
  return settled !== null && settled.on === change;
}
