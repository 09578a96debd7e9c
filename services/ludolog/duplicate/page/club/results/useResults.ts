import { useAnswer, type Answer } from '@webclient/ui/Await';
import { useState } from 'preact/hooks';
import { fetchResults } from '../roster/api';
import type { Results } from '../roster/wire';
import { fetchScorebook } from '../scorebook';
import type { Scorebook } from '../wire';

const REFRESH_MS = 30_000;

export interface Evening {
  gameId: string;
  results: Results;
  /** With the marks of the first move only. */
  book: Scorebook;
  version: number;
}

async function fetchEvening(gameId: string, code: string | null): Promise<Evening> {
  const results = await fetchResults(gameId, code);
  const { details, version } = await fetchScorebook(gameId, code, { move: 1 });
  return { gameId, results, book: details, version };
}

/** With a way to fetch it again after a change, during which the page stays as it is. */
export function useResults(
  gameId: string,
  code: string | null,
): [Answer<Evening>, () => Promise<void>] {
  const answer = useAnswer(() => fetchEvening(gameId, code), [gameId, code], REFRESH_MS);
  const [, redraw] = useState({});
  async function refresh(): Promise<void> {
    answer.got = { value: await fetchEvening(gameId, code) };
    redraw({});
  }
  return [answer, refresh];
}
