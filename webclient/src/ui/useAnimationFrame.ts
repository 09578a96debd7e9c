import { useEffect, useRef } from 'preact/hooks';

/** Calls the latest `onFrame` before every paint, with the time and how much of it has passed. */
export function useAnimationFrame(onFrame: (now: number, elapsedMs: number) => void): void {
  const latest = useRef(onFrame);
  latest.current = onFrame;
  useEffect(() => {
    let before: number | null = null;
    let request = requestAnimationFrame(function frame(now) {
      request = requestAnimationFrame(frame);
      latest.current(now, now - (before ?? now));
      before = now;
    });
    return () => cancelAnimationFrame(request);
  }, []);
}
