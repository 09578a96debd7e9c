import { useLayoutEffect, useRef } from 'preact/hooks';

/** Listens on the window, with the latest `listener`, while the component is shown. */
export function useListener<Type extends keyof WindowEventMap>(
  type: Type,
  listener: (event: WindowEventMap[Type]) => void,
): void {
  const latest = useRef(listener);
  latest.current = listener;
  useLayoutEffect(() => {
    const relay = (event: WindowEventMap[Type]) => latest.current(event);
    addEventListener(type, relay);
    return () => removeEventListener(type, relay);
  }, [type]);
}
