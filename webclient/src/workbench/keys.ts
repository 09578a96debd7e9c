/** Keys that the workbench hears wherever the focus is. */

import { useListener } from '../ui/useListener';

/** A dialog keeps its own keys, but not those pressed while the focus is nowhere. */
export function usePageKeys(listener: (event: KeyboardEvent) => void): void {
  useListener('keydown', (event) => document.querySelector('dialog[open]') ?? listener(event));
}
