import { signal } from '@preact/signals';
import { get } from '../api/http';
import { you } from '../shell/session';
import { useAnswer } from '../ui/Await';

const REFRESH_MS = 30_000;

/** Counts this page's acts, after each of which what it shows of moderation is asked for again. */
export const actsDone = signal(0);

/** How many reports wait for a moderator. For anyone else, none. */
export function useOpenReports(): number {
  const moderates = !!you.value?.moderator;
  const ask = async () =>
    moderates ? (await get<{ total: number }>('moderation/reports')).total : 0;
  return useAnswer(ask, [moderates, actsDone.value], moderates ? REFRESH_MS : 0).got?.value ?? 0;
}
