import { startGame } from '@webclient/shell/play';
import { useAction } from '@webclient/ui/useAction';
import { playNumbered } from './attempts';
import { setup, soloOptions } from './setup';

/** Starts a game for one player, with their usual options. */
export function useStart() {
  const { run, busy, error } = useAction();
  const { formula, number } = setup.value;
  return {
    busy,
    error,
    free: () => run(() => startGame('duplicate', { ...soloOptions(), formula })),
    numbered: () => run(() => playNumbered({ ...soloOptions(), number }, 'assign')),
  };
}
