import { startGame } from '../../../shell/play';
import { useAction } from '../../../ui/useAction';
import { setup, soloOptions } from './setup';

/** Starts a game for one player, with their usual options. */
export function useStart() {
  const { run, busy, error } = useAction();
  const start = (racks: object) =>
    run(() => startGame('duplicate', { ...soloOptions(), ...racks }));
  return {
    busy,
    error,
    free: () => start({ formula: setup.value.formula }),
    numbered: () => start({ number: setup.value.number }),
  };
}
