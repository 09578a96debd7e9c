import type { ReadonlySignal } from '@preact/signals';
import type { Dictionary } from '../aids/dictionary';
import type { Command, View } from '../wire';

/** All that the play screen knows of a game, whether a server runs it or this browser does. */
export interface Sitting {
  readonly view: ReadonlySignal<View>;
  /** Null for a game that is played offline. */
  readonly gameId: string | null;
  readonly me: string;
  readonly dictionary: Dictionary;
  /** The time by the clock that the view's times are on. */
  now(): number;
  /** Settles once the view shows the command's effect. */
  send(command: Command): Promise<void>;
}

export const isHost = ({ view, me }: Sitting): boolean => view.value.host === me;

export function isSeated({ view, me }: Sitting): boolean {
  const { you, standings } = view.value;
  return you !== null && !standings.some(({ player_id, left }) => player_id === me && left);
}

/** Whether the player loses something by staying away just now. */
export function clockRuns(sitting: Sitting): boolean {
  const { deadline, options } = sitting.view.value;
  return canAnswer(sitting) && (deadline !== null || options.topping);
}

export function canAnswer(sitting: Sitting): boolean {
  const { status, paused, you } = sitting.view.value;
  return status === 'thinking' && !paused && !you?.validated && isSeated(sitting);
}
