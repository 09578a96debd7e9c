/** Items, enemies and levels as the server describes them; see docs/tower-defense-protocol.md. */

export type WeaponId = 'pistol' | 'repeater' | 'launcher' | 'railgun';
export type StructureId = 'gun' | 'mortar' | 'tesla' | 'flak' | 'wall' | 'tar' | 'post';
export type ItemId = WeaponId | StructureId;
export type Sort = 'weapon' | 'turret' | 'building';
export type Bonus = 'scrap' | 'mend' | 'frenzy';

export type EnemyId =
  'grunt' | 'runner' | 'mite' | 'brute' | 'wasp' | 'spitter' | 'mender' | 'colossus';

export type PlaceId =
  | 'meadow'
  | 'ford'
  | 'burrows'
  | 'quarry'
  | 'cliffs'
  | 'marsh'
  | 'crossroads'
  | 'citadel'
  | 'bastion';

export const DIFFICULTIES = ['easy', 'normal', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export const STATS = [
  'damage',
  'cooldown',
  'range',
  'magazine',
  'reload',
  'splash',
  'targets',
  'slow',
  'repair',
  'health',
] as const;
export type Stat = (typeof STATS)[number];

export interface Branch {
  stat: Stat;
  step: number;
  prices: number[];
}

export interface Item extends Record<Stat, number> {
  id: ItemId;
  sort: Sort;
  price: number;
  cost: number;
  pierces: boolean;
  ground: boolean;
  air: boolean;
  branches: Branch[];
}

export interface Species {
  id: EnemyId;
  radius: number;
  flies: boolean;
}

export interface Level {
  id: PlaceId;
  map: string[];
  introduces: EnemyId;
  ticks: number;
  reward: number;
  waves: { groups: { enemy: EnemyId }[] }[];
}

export interface Content {
  items: Record<ItemId, Item>;
  levels: Level[];
  difficulties: Record<Difficulty, { health: number; coins: number }>;
}
