import { useRef } from 'preact/hooks';

/**
 * A capturing handler for clicks. A room's lines move as soon as it changes, so the second click of
 * a double click would land on something else. Only a button that adds bots is meant to be repeated.
 */
export function useSingleClicks(): (event: MouseEvent) => void {
  const first = useRef<Element | null>(null);
  return (event) => {
    const button = (event.target as Element).closest('button');
    if (event.detail < 2) first.current = button;
    else if (button !== first.current || !button?.closest('.bot-buttons')) event.stopPropagation();
  };
}
