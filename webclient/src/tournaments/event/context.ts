import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Query } from '../../api/http';
import type { Games } from '../../games/registry';
import { route, to } from '../../shell/router';
import type { Bulletin } from '../api';
import type { LiveTournament } from '../live';

/** What every part of a tournament's page may need. */
export interface Showing {
  live: LiveTournament;
  bulletin: Bulletin;
  games: Games;
  /** The visitor's number as an entrant. */
  me: number | null;
  /** The entrant whom the visitor has looked for. */
  sought: number | null;
  /** Whether the visitor is an organiser, and the tournament has not ended. */
  presides: boolean;
  openMatch: (id: string) => void;
}

export const ShowingContext = createContext(null as unknown as Showing);

export const useShowing = (): Showing => useContext(ShowingContext);

/** The address holds what is shown, so that Back from a replay comes to the same place. */
export function linkWith(changes: Query): string {
  const { path, query } = route.value;
  return to.tournament(path[1], { ...Object.fromEntries(query), ...changes });
}

/** A whole number from the address, if it is within these bounds. */
export function numberAsked(name: string, least: number, most: number): number | null {
  const value = Number(route.value.query.get(name) ?? NaN);
  return Number.isInteger(value) && value >= least && value <= most ? value : null;
}
