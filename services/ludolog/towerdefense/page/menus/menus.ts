import type { ComponentType } from 'preact';
import type { Screen } from '../wire/profile';
import { Campaign } from './campaign';
import { MainMenu, PlayMenu, Registration, Welcome } from './entrance';
import { Hold, Records } from './hold';
import { Rank, Ranking, Report } from './reports';
import { SettingsForm, SettingsMenu } from './settings';
import { Bought, Shelves, Shop } from './shop';
import { Upgrades } from './upgrades';
import type { Desk } from './useDesk';

/** The page keeps no idea of its own of where the player is: the marking's screen picks from here. */
export const MENUS: Record<Exclude<Screen, 'round'>, ComponentType<Desk>> = {
  welcome: Welcome,
  registration: Registration,
  main: MainMenu,
  play: PlayMenu,
  campaign: Campaign,
  upgrades: Upgrades,
  shop: Shop,
  weapons: Shelves,
  buildings: Shelves,
  turrets: Shelves,
  bought: Bought,
  settings: SettingsMenu,
  sound: SettingsForm,
  video: SettingsForm,
  input: SettingsForm,
  unsaved: SettingsForm,
  victory: Report,
  defeat: Report,
  hold: Hold,
  score: Report,
  ranking: Ranking,
  rank: Rank,
  fetching: Records,
  records: Records,
};
