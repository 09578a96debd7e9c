import { useListener } from '@webclient/ui/useListener';
import { fold } from '../rules/notation';

/** The capital that a key stands for, or `?`; else nothing. */
export const tileOfKey = (key: string): string | undefined =>
  /^[A-Z?]$/.exec(fold(key).toUpperCase())?.[0];

function isSpokenFor({ target, key, altKey, ctrlKey, metaKey }: KeyboardEvent): boolean {
  if (!(target instanceof Element) || altKey) return true;
  if ((ctrlKey || metaKey) && key !== 'Enter') return true;
  const presses = [' ', 'Enter'].includes(key) && target.closest('button, a, summary');
  const chooses = target.matches('[type=radio]');
  if (chooses && key.length === 1 && key !== ' ') return false;
  return Boolean(presses || target.closest('input, select, textarea, dialog'));
}

/** The keys that no field, button or dialog has a use for. `take` says whether it took one. */
export function useKeys(take: (event: KeyboardEvent) => boolean): void {
  useListener('keydown', (event) => {
    if (!isSpokenFor(event) && take(event)) event.preventDefault();
  });
}
