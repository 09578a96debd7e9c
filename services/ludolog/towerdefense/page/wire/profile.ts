/** A player's profile; see docs/tower-defense-protocol.md. */

import { openGame } from '@webclient/api/games';
import type { GameAnswer } from '@webclient/api/types';
import type { Content, Difficulty, Item, ItemId } from './content';
import type { Result } from './round';

export const HOLD_BOARD = 'towerdefense-hold';
export const KEY_SETS = ['both', 'letters', 'arrows'] as const;

export const DEFAULT_SETTINGS = {
  volume: 70,
  shots: true,
  alerts: true,
  shake: true,
  particles: true,
  ranges: false,
  net: true,
  keys: 'both' as (typeof KEY_SETS)[number],
  assist: true,
  left_handed: false,
};

export type Settings = typeof DEFAULT_SETTINGS;
export type SettingsPage = 'sound' | 'video' | 'input';
export type Aisle = 'weapons' | 'buildings' | 'turrets';

export type Screen =
  | ('welcome' | 'registration' | 'main' | 'play' | 'campaign' | 'hold' | 'round')
  | ('upgrades' | 'shop' | Aisle | 'bought')
  | ('settings' | SettingsPage | 'unsaved')
  | ('victory' | 'defeat' | 'score' | 'ranking' | 'rank' | 'fetching' | 'records');

export interface Profile {
  mode: 'profile';
  player: string;
  marking: string[];
  screen: Screen;
  enabled: string[];
  fired: string[];
  colour: number | null;
  coins: number;
  owned: Partial<Record<ItemId, number[]>>;
  kit: Partial<Record<ItemId, Item>>;
  stars: number[][];
  unlocked: number;
  choice: { level: number; difficulty: Difficulty };
  settings: Settings;
  draft: Settings | null;
  page: SettingsPage | null;
  bought: ItemId | null;
  round: string | null;
  result: Result | null;
  best: number | null;
  new_record: boolean;
  rank: number | null;
  content: Content;
}

export type ProfileCommand =
  | { type: 'fire'; transition: string }
  | { type: 'register'; colour: number }
  | { type: 'choose'; level: number; difficulty: Difficulty }
  | { type: 'upgrade'; item: ItemId; branch: number; tier: number }
  | { type: 'buy'; item: ItemId }
  | { type: 'change'; settings: Partial<Settings> };

/** Makes the visitor's profile, or finds it. */
export const openProfile = (): Promise<GameAnswer<unknown>> =>
  openGame('towerdefense', {}, 'profile');
