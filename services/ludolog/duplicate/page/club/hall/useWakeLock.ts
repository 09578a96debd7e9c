import { useEffect } from 'preact/hooks';

/** Keeps the screen on. Browsers offer that over HTTPS and on localhost, to a tab that is in sight. */
export function useWakeLock(): void {
  useEffect(() => {
    if (!('wakeLock' in navigator)) return;
    let held: Promise<WakeLockSentinel | null> | null = null;
    const release = () => void held?.then((lock) => lock?.release());
    function request(): void {
      release();
      // A browser may refuse, as when its battery is low.
      held = document.hidden ? null : navigator.wakeLock.request('screen').catch(() => null);
    }
    request();
    document.addEventListener('visibilitychange', request);
    return () => {
      document.removeEventListener('visibilitychange', request);
      release();
    };
  }, []);
}
