import { get } from '@webclient/api/http';
import { copyOf } from './copy';
import './text/text';

export const nameEvening = (gameId: string, title: string): Promise<void> =>
  copyOf(gameId).change({ title });

/** The code may be in either case, with spaces or dashes. */
export const findTable = (code: string) =>
  get<{ game_id: string; invitation: string | null }>(
    `duplicate/codes/${encodeURIComponent(code.replaceAll('.', '').trim() || '-')}`,
  );
