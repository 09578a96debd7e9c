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
