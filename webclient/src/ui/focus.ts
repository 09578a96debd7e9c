import { useLayoutEffect, useRef } from 'preact/hooks';

/** The part of the page that holds the focus only because a control in it is gone. */
let heir: HTMLElement | undefined;

/** If no control has the focus, gives it to `element`, or else to the page's content. */
export function refocus(element: Element | null | undefined): void {
  const main = document.querySelector('main');
  if (![document.body, main, heir].includes(document.activeElement as HTMLElement)) return;
  const usable = element instanceof HTMLElement && element.isConnected && element !== document.body;
  (usable ? element : main)?.focus({ preventScroll: true });
}

/** When the control that has the focus is removed, the nearest thing that held it takes over. */
export function keepFocusWithin(root: HTMLElement): void {
  let holders: HTMLElement[] = [];
  root.addEventListener('focusin', (event) => {
    holders = event.composedPath().filter((each) => each instanceof HTMLElement);
  });
  new MutationObserver(() => {
    if (document.activeElement !== document.body || holders[0]?.isConnected !== false) return;
    // The host of a shadow tree would hide all of that tree from the Tab key.
    heir = holders.find((each) => each.isConnected && each.closest('main') && !each.shadowRoot);
    if (heir && heir.tabIndex < 0) heir.setAttribute('tabindex', '-1');
    refocus(heir);
  }).observe(root, { childList: true, subtree: true });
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
