/** Lasting rooms; see docs/rooms.md. */
import { post } from './http';
import { randomText } from './random';
import type { GameStatus, ListedPlayer, Tagged } from './types';

export const CHAT_RULES = ['everyone', 'players', 'registered'] as const;
export type ChatRule = (typeof CHAT_RULES)[number];

/** What a host chooses. */
export interface Terms {
  name: string;
  game: string;
  options: object;
  public: boolean;
  mode: 'everyone' | 'winner_stays';
  auto_start: boolean;
  chat: ChatRule;
}

export interface ListedRoom extends Terms {
  room_id: string;
  host: string;
  locked: boolean;
  /** Those who have the room open. */
  people: string[];
  matches: number;
  scores: Record<string, number>;
  match: {
    game_id: string;
    status: GameStatus;
    capacity: number;
    players: Omit<ListedPlayer, 'name'>[];
    ready: string[];
  } | null;
}

export interface LastingRoom extends ListedRoom {
  invitation: string | null;
  last: string | null;
  line: string[];
  muted: string[];
  barred: string[];
  invited: { player_id: string; declined: boolean }[];
  starts_at: number | null;
  problem: { code: string; message: string; detail: Record<string, string> | null } | null;
}

export type NewRoom = Partial<Terms> & { game: string };
export type RoomCommand = Tagged & Record<string, unknown>;

/** With a `rival`, it is a challenge. */
export const openRoom = (terms: NewRoom, rival?: string): Promise<LastingRoom> =>
  post(rival ? 'challenges' : 'rooms', { ...terms, player_id: rival, id: randomText() });

export const commandRoom = (roomId: string, command: RoomCommand, headers = {}) =>
  post<LastingRoom>(
    `rooms/${encodeURIComponent(roomId)}/commands`,
    { ...command, id: randomText() },
    headers,
  );

export const seatedIn = ({ match }: ListedRoom): string[] =>
  match?.players.flatMap(({ player_id }) => player_id ?? []) ?? [];
