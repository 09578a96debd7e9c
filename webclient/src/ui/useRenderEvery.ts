import { useEffect, useState } from 'preact/hooks';

/** For a component that reads a clock. */
export function useRenderEvery(ms: number): void {
  const [, setTicks] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTicks((ticks) => ticks + 1), ms);
    return () => clearInterval(timer);
  }, [ms]);
}
