import type { Frame } from './round';

/** The game's net, among the workbench's examples. */
export const NET = 'tower-defense';

export interface Tokens {
  marking: string[];
  fired: string[];
}

export const tokensOf = ({ marking, fired }: Frame): Tokens => ({
  marking,
  fired: Array.from(new Set(fired), (transition) => `t${transition}`),
});

/** The enemy loop goes round on every tick, whether or not anything happens. */
const ROUTINE = ['t59', 't60', 't87', 't88', 't89'];

/** The last of these firings that is worth telling. */
export const newsIn = (fired: string[]): string | undefined =>
  fired.filter((transition) => !ROUTINE.includes(transition)).at(-1);
