/** Waiting in a queue until there is a match. */

import { sendCommand } from './games';
import { post } from './http';

/** The server holds a request for seconds; this only guards against one that does not. */
const LEAST_GAP_MS = 500;

interface QueueAnswer {
  game_id: string | null;
  waiting: number;
}

export interface Wait {
  onWaiting(players: number): void;
  onMatch(gameId: string): void;
  onRefusal(error: unknown): void;
}

let latest: Wait | null = null;

/** Keeps a place in the queue, and returns the function that gives it up. */
export function enqueue(queue: string, seating: Promise<object>, wait: Wait): () => void {
  const path = `queues/${encodeURIComponent(queue)}`;
  let settled = false;
  latest = wait;

  async function keepPlace(): Promise<void> {
    const wishes = await seating;
    while (latest === wait) {
      const pause = new Promise((resolve) => setTimeout(resolve, LEAST_GAP_MS));
      const { game_id, waiting } = await post<QueueAnswer>(path, wishes);
      if (game_id) {
        settled = true;
        if (latest === wait) wait.onMatch(game_id);
        // A match that crossed with the cancellation must not keep the others waiting.
        else if (!latest) await sendCommand(game_id, { type: 'leave' });
        return;
      }
      wait.onWaiting(waiting);
      await pause;
    }
  }

  keepPlace().catch((error: unknown) => wait.onRefusal(error));
  return () => {
    if (latest === wait) latest = null;
    // If this is lost, the place lapses by itself.
    if (!settled) post(`${path}/leave`, {}).catch(() => null);
  };
}
