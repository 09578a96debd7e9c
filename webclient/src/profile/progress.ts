/** A player's figures over time: their ratings, and each trend that a game declares. */
import { get } from '../api/http';
import type { Showing } from '../api/types';
import type { Trend } from '../games/game';
import { boardName, type Games } from '../games/registry';
import { number } from '../i18n/format';
import { text } from './text';

export interface Series extends Pick<Trend, 'label' | 'format' | 'hasBest'> {
  /** Oldest first. */
  points: { game_id: string; time: number; value: number }[];
}

interface Progress {
  games: Showing[];
  ratings: Record<string, { game_id: string; time: number; rating: number }[]>;
}

export async function loadSeries(playerId: string, games: Games): Promise<Series[]> {
  const ask = (query = {}) => get<Progress>(`players/${playerId}/progress`, query);
  const ofGames = Object.entries(games).flatMap(([kind, game]) => {
    const trends = game?.trends ?? [];
    return [...new Set(trends.map(({ mode }) => mode))].map(async (mode) => {
      const showings = (await ask({ kind, mode })).games;
      return trends
        .filter((trend) => trend.mode === mode)
        .map((trend): Series => {
          const all = showings.map((showing) => ({
            ...showing,
            value: trend.value(showing) ?? NaN,
          }));
          return { ...trend, points: all.filter(({ value }) => Number.isFinite(value)) };
        });
    });
  });
  const [{ ratings }, ...trends] = await Promise.all([ask(), ...ofGames] as const);
  const rated = Object.entries(ratings).map(([board, points]): Series => ({
    label: () => text().rating(boardName(games, board)),
    format: (rating) => number(rating),
    hasBest: true,
    points: points.map((point) => ({ ...point, value: point.rating })),
  }));
  return [...rated, ...trends.flat()].filter(({ points }) => points.length);
}
