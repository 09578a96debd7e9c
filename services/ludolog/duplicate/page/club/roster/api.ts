import { get, upload } from '@webclient/api/http';
import type { ListNote } from '../lists/text/text';
import { tablePath } from '../scorebook';
import { copyOf } from './copy';
import './text/text';
import type { Member, RecentTable, Results } from './wire';

export const nameEvening = (gameId: string, title: string): Promise<void> =>
  copyOf(gameId).change({ title });

/** The code may be in either case, with spaces or dashes. */
export const findTable = (code: string) =>
  get<{ game_id: string; invitation: string | null }>(
    `duplicate/codes/${encodeURIComponent(code.replaceAll('.', '').trim() || '-')}`,
  );

export const readMembers = (list: Blob) =>
  upload<{ members: Member[]; notes: ListNote[] }>('duplicate/members', list);

export const fetchRecentTables = () => get<{ tables: RecentTable[] }>('duplicate/rosters');

export const resultsPath = (gameId: string): string => `${tablePath(gameId)}/results`;

export const fetchResults = (gameId: string, invitation?: string | null) =>
  get<Results>(resultsPath(gameId), { invitation: invitation ?? undefined });
