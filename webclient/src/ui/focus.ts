import { useLayoutEffect, useRef } from 'preact/hooks';

/** If no control has the focus, gives it to `element`, or else to the page's content. */
export function refocus(element: Element | null | undefined): void {
  const main = document.querySelector('main');
  if (document.activeElement !== document.body && document.activeElement !== main) return;
  const usable = element instanceof HTMLElement && element.isConnected && element !== document.body;
  (usable ? element : main)?.focus({ preventScroll: true });
}

let lost: { name: string; index: number } | null = null;

/** For a group of controls that its own use draws anew. The new group takes the focus back. */
export function useKeptFocus<Root extends HTMLElement>(name: string) {
  const root = useRef<Root>(null);
  useLayoutEffect(() => {
    const group = root.current;
    const controls = () => [...(group?.querySelectorAll('a, button, input, select') ?? [])];
    if (lost?.name === name) {
      const candidates = [...controls().slice(lost.index), ...controls()];
      refocus(candidates.find((control) => !control.matches(':disabled')));
      lost = null;
    }
    return () => {
      const index = controls().findIndex((control) => control === document.activeElement);
      if (index >= 0) lost = { name, index };
    };
  }, []);
  return root;
}
