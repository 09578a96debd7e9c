/** If the focus has fallen to the body, gives it to `element`, or else to the page's content. */
export function refocus(element: Element | null): void {
  if (document.activeElement !== document.body) return;
  const usable = element instanceof HTMLElement && element.isConnected && element !== document.body;
  (usable ? element : document.querySelector('main'))?.focus({ preventScroll: true });
}
