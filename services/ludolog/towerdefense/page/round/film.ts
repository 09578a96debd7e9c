/** The frames of a round that has ended, which the server makes by playing its log again. */

import { fetchFilm as fetchParts } from '@webclient/api/film';
import type { Tagged } from '@webclient/api/types';
import { frameOf, isFrame, type Frame, type Round } from '../wire/round';

export interface Film {
  round: Round;
  frames: Frame[];
}

export async function fetchFilm(gameId: string): Promise<Film> {
  const { view, events } = await fetchParts<Round, Tagged>(gameId);
  return { round: view, frames: [...events.filter(isFrame), frameOf(view)] };
}
