/** Meetings, which pages call events, and the seasons that they make with tournaments. */

import { apiUrl, get, post, request } from '../../api/http';
import { to } from '../../shell/router';
import type { Card, SeriesName } from '../api';

export type GameStatus = 'final' | 'given_up' | 'running' | 'missing';
export type Order = 'points' | 'percent';

export interface SeriesLink extends SeriesName {
  invitation: string;
}

export interface Heading {
  meeting_id: string;
  name: string;
  series: SeriesLink | null;
  organiser: string;
  time: number;
}

export interface MeetingCard extends Heading {
  games: string[];
}

export interface CountedGame {
  game_id: string;
  status: GameStatus;
  time: number | null;
  par: number | null;
  invitation: string | null;
}

export interface Competitor {
  player_id: string | null;
  name: string | null;
  category: string;
  club: string;
  namesake: boolean;
  place: number;
  category_place: number | null;
}

export interface MeetingRow extends Competitor {
  total: number;
  negative: number;
  percent: number;
  games: ({ table: number; total: number } | null)[];
}

export interface Report extends Heading {
  games: CountedGame[];
  standings: MeetingRow[];
}

export interface SeasonRow extends Competitor {
  points: number;
  played: number;
  percent: number | null;
  /** One for each tournament, and then one for each meeting. */
  places: (number | null)[];
  percents: (number | null)[];
}

export interface SeasonMeeting {
  meeting_id: string;
  name: string;
  time: number;
  games: GameStatus[];
  entrants: number;
  counts: boolean;
}

export interface Season extends SeriesName {
  tournaments: Card[];
  meetings: SeasonMeeting[];
  withheld: number;
  table: SeasonRow[];
}

export const pathOf = (id: string): string => `meetings/${encodeURIComponent(id)}`;

export const seasonAddress = ({ series_id, invitation }: SeriesLink): string =>
  to.series(series_id, { invitation });

export const ownMeetings = async (): Promise<MeetingCard[]> =>
  (await get<{ meetings: MeetingCard[] }>('me/meetings')).meetings;

/** In the order of their latest meetings. */
export function seasonsOf(meetings: MeetingCard[]): SeriesLink[] {
  const all = meetings.flatMap(({ series }) => series ?? []);
  return [...new Map(all.map((series) => [series.series_id, series])).values()];
}

export const addGame = (id: string, game_id: string) => post(`${pathOf(id)}/games`, { game_id });

const remove = (path: string) => request(apiUrl(path), { method: 'DELETE' });

export const removeGame = (id: string, gameId: string) => remove(`${pathOf(id)}/games/${gameId}`);

export const deleteMeeting = (id: string) => remove(pathOf(id));
