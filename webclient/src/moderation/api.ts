/** Reports and moderators' acts; see docs/moderation.md. */
import { post } from '../api/http';
import { randomText } from '../api/random';
import type { ChatRule } from '../api/rooms';
import type { Remark } from '../api/socket';
import type { en } from './en';
import { actsDone } from './openReports';

export const PAGE_SIZE = 25;

export interface Report {
  report_id: string;
  time: number;
  by: string;
  player_id: string;
  note: string;
  line_id: string | null;
  lines: Omit<Remark, 'type'>[];
  room_id: string | null;
  name: string | null;
}

export interface Act {
  type: keyof typeof en.done;
  time: number;
  by: string | null;
  player_id: string | null;
  game_id: string | null;
  until: number | null;
  detail: string;
  note: string;
}

export interface Acts {
  signup_closed: boolean;
  chat: ChatRule;
  total: number;
  acts: Act[];
}

export interface Sanctions {
  guest: boolean;
  moderator: boolean;
  muted_until: number | null;
  banned_until: number | null;
  banned: boolean;
}

export async function act(type: Act['type'], fields: object = {}): Promise<void> {
  await post('moderation/acts', { type, ...fields, id: randomText() });
  actsDone.value++;
}
