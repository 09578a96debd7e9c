/** What a page adds to the tab's title. */

import { signal, type Signal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';

/** The name of what the page shows. */
export const subject = signal<string | null>(null);

/** Something that waits for the visitor, who may be looking at another tab. It comes first. */
export const summons = signal<string | null>(null);

export function useInTitle(part: Signal<string | null>, words: string | null): void {
  useLayoutEffect(() => {
    if (!words) return;
    part.value = words;
    return () => {
      if (part.peek() === words) part.value = null;
    };
  }, [words]);
}
