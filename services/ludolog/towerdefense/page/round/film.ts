/** The frames of a round that has ended, which the server makes by playing its log again. */

import { decode } from '@msgpack/msgpack';
import { apiUrl, request } from '@webclient/api/http';
import type { Tagged } from '@webclient/api/types';
import { frameOf, isFrame, type Frame, type Round } from '../wire/round';

interface Part {
  view: Round;
  events: Tagged[];
  next: number | null;
}

export interface Film {
  round: Round;
  frames: Frame[];
}

export async function fetchFilm(gameId: string): Promise<Film> {
  const frames: Frame[] = [];
  for (let start = 0; ;) {
    const response = await request(apiUrl(`games/${encodeURIComponent(gameId)}/film`, { start }));
    const { view, events, next } = decode(await response.arrayBuffer()) as Part;
    frames.push(...events.filter(isFrame));
    if (next === null) return { round: view, frames: [...frames, frameOf(view)] };
    start = next;
  }
}
