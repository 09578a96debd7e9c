import { get } from '@webclient/api/http';
import type { Scorebook } from './wire';

export const tablePath = (gameId: string): string =>
  `duplicate/tables/${encodeURIComponent(gameId)}`;

/** With `move` or `table`, it holds only those marks. */
export const fetchScorebook = (
  gameId: string,
  invitation: string | null,
  about: { move?: number; table?: number } = {},
) =>
  get<{ version: number; details: Scorebook }>(`${tablePath(gameId)}/scorebook`, {
    ...about,
    invitation: invitation ?? undefined,
  });
