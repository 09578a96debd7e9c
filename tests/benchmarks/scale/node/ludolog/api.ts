/** Ludolog's HTTP routes, asked again after the refusals that say to. */

import { setTimeout as sleep } from 'node:timers/promises';
import { tally } from '../tally';
import { post } from '../wire';

const PASSING = ['at_capacity', 'unavailable', 'connection_lost'];
const MEAN_PAUSE_MS = 3000;

type Refusal = { error?: { code: string; message: string }; retryAfter?: string };

export async function ask<Answer>(url: string, path: string, body: object | null, token?: string) {
  for (;;) {
    const answer = await post<Answer & Refusal>(`${url}/api/v1${path}`, body, token).catch(
      (cause): Refusal => ({ error: { code: 'connection_lost', message: String(cause) } }),
    );
    if (!answer.error) return answer as Answer;
    if (!PASSING.includes(answer.error.code)) throw new Error(`${path}: ${answer.error.message}`);
    tally.refused(answer.error.code);
    await sleep(Number(answer.retryAfter ?? 0) * 1000 + MEAN_PAUSE_MS * (0.5 + Math.random()));
  }
}
