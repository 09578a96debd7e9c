import { useLayoutEffect, useRef } from 'preact/hooks';

/** What takes the focus in a region: the drawing in its board, and otherwise the region itself. */
const REGIONS = 'dialog, .board, [tabindex="-1"]:not(input)';

function regionsAround(element: Element): HTMLElement[] {
  const region = element.parentElement?.closest<HTMLElement>(REGIONS);
  return region ? [region, ...regionsAround(region)] : [];
}

/**
 * Many controls remove or disable themselves: a bin, the last undo, a finished analysis's Cancel.
 * Within the element that is given this ref, the focus then goes to the nearest region still there.
 */
export function useLastingFocus() {
  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = root.current as HTMLDivElement;
    let last: { control: Element; regions: HTMLElement[] } | null = null;

    function note({ target }: FocusEvent): void {
      last = { control: target as Element, regions: regionsAround(target as Element) };
    }

    function rescue(): void {
      if (!last || (last.control.isConnected && !last.control.matches(':disabled'))) return;
      const { control, regions } = last;
      last = null;
      if (document.activeElement !== document.body && document.activeElement !== control) return;
      const region = regions.find(({ isConnected }) => isConnected);
      const drawing = region?.querySelector<SVGElement>(':scope > .easel [role=application]');
      (drawing ?? region)?.focus({ preventScroll: true });
    }

    // After a dialog has had its own chance to give the focus back.
    const observer = new MutationObserver(() => queueMicrotask(rescue));
    observer.observe(element, { subtree: true, childList: true, attributeFilter: ['disabled'] });
    element.addEventListener('focusin', note);
    return () => observer.disconnect();
  }, []);
  return root;
}
