import { useLayoutEffect } from 'preact/hooks';

/** When the control that has the focus is removed, the nearest thing that held it takes over. */
export function useSteadyFocus(): void {
  useLayoutEffect(() => {
    const main = document.querySelector('main');
    let holders: HTMLElement[] = [];
    const note = (event: Event) =>
      (holders = event.composedPath().filter((each) => each instanceof HTMLElement));
    const watcher = new MutationObserver(() => {
      if (document.activeElement !== document.body || holders[0]?.isConnected) return;
      const heir = holders.find((each) => each.isConnected);
      if (heir && heir.tabIndex < 0) heir.setAttribute('tabindex', '-1');
      heir?.focus({ preventScroll: true });
    });
    if (main) watcher.observe(main, { childList: true, subtree: true });
    main?.addEventListener('focusin', note);
    return () => {
      watcher.disconnect();
      main?.removeEventListener('focusin', note);
    };
  }, []);
}
