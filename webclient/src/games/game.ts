import type { ComponentType } from 'preact';
import type { Account, Tagged } from '../api/types';

export interface LiveProps {
  gameId: string;
  you: Account;
  /** The visitor came by an invitation, and wants a seat if there is one. */
  invited: boolean;
}

export interface ReplayProps {
  gameId: string;
  events: Tagged[];
}

/** What the shell asks of a game. Everything here is light; the engine comes with `loadTable`. */
export interface Game {
  /** The ways to start playing, on the home page. */
  Launcher: ComponentType;
  RoomForm: ComponentType;
  Settings: ComponentType;
  Help: ComponentType;
  modeName(mode: string): string;
  boardName(board: string): string;
  /** One line on how a player did, for a history. */
  summarise(mode: string, stats: Record<string, number>): string;
  loadTable(): Promise<{ Live: ComponentType<LiveProps>; Replay: ComponentType<ReplayProps> }>;
}
