/** What the watchers of a game that has ended were sent. The server makes it from the log. */

import { decode } from '@msgpack/msgpack';
import { apiUrl, request } from './http';
import { gamePath } from './ids';

interface Film<View, Event> {
  view: View;
  events: Event[];
}

export async function fetchFilm<View, Event>(gameId: string): Promise<Film<View, Event>> {
  const events: Event[] = [];
  for (let start = 0; ;) {
    const response = await request(apiUrl(`${gamePath(gameId)}/film`, { start }));
    const part = decode(await response.arrayBuffer()) as Film<View, Event> & {
      next: number | null;
    };
    events.push(...part.events);
    if (part.next === null) return { view: part.view, events };
    start = part.next;
  }
}
