import { isSolo } from '../engine/modes';
import type { Match } from './match';
import type { Options } from './wire';

/** Whether playing again means waiting for other people. */
export const hasCompany = (match: Match): boolean =>
  match.seats.filter(({ player }) => player).length > 1;

/** The options that open another game like this one. */
export function optionsLike(match: Match): Options {
  const { mode, capacity, seats } = match;
  if (isSolo(mode)) return { mode };
  const bots = seats.flatMap(({ strength }) => strength ?? []);
  return { mode, capacity, bots, public: match.public, ready: !hasCompany(match) };
}
