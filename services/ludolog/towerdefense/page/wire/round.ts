/** A round and its frames; see docs/tower-defense-protocol.md. */

import type { Bonus, Difficulty, Item, ItemId, PlaceId, Species } from './content';
import type { Point } from './grid';

const ENEMY_BYTES = 8;
const STRUCTURE_BYTES = 3;
const FULL_HEALTH = 255;

type Line = [x0: number, y0: number, x1: number, y1: number];

export type Effect =
  | ['shot', item: number, ...Line]
  | ['hit', id: number, damage: number]
  | ['kill', kind: number, x: number, y: number, bounty: number]
  | ['strike', victim: 'player' | 'core' | 'structure', ...Line]
  | ['wreck', item: number, x: number, y: number]
  | ['heal', x: number, y: number]
  | ['bonus', bonus: Bonus, x: number, y: number];

export interface Wave {
  at: number;
  surge: boolean;
  groups: [kind: number, count: number, gate: number][];
}

export interface Frame extends Point {
  type: 'frame';
  tick: number;
  seq: number;
  aim: [number, number];
  health: number;
  core: number;
  scrap: number;
  score: number;
  kills: number;
  weapon: number;
  ammo: number;
  reloading: number;
  steady: boolean;
  frenzy: number;
  wave: number;
  next: Wave | null;
  enemies: Uint8Array;
  structures: Uint8Array;
  routes: Uint8Array[];
  drops: [bonus: Bonus, x: number, y: number, ticksLeft: number][];
  effects: Effect[];
  marking: string[];
  fired: Uint8Array;
}

export interface Result {
  outcome: 'victory' | 'defeat' | 'over';
  ticks: number;
  kills: number;
  score: number;
  stars: number;
  coins: number;
}

export interface Round {
  mode: 'campaign' | 'hold';
  player: string;
  colour: number;
  level: number;
  difficulty: Difficulty;
  place: PlaceId;
  map: string[];
  ticks: number | null;
  kit: Item[];
  enemies: Species[];
  limits: { health: number; core: number; reach: number };
  pause: 'asked' | 'away' | null;
  frame: Frame;
  result: Result | null;
  /** For spectators. A film has none. */
  invitation?: string;
}

export type Hand = 'rest' | 'aim' | 'fire';

export interface Aim {
  aim: [number, number];
  target: number | null;
}

export type RoundCommand =
  | ({ type: 'steer'; seq: number; steps: string; hand: Hand } & Aim)
  | ({ type: 'shoot' } & Aim)
  | { type: 'equip'; item: ItemId }
  | { type: 'build'; item: ItemId; tile: number }
  | { type: 'sell'; tile: number }
  | { type: 'reload' | 'pause' | 'resume' | 'give_up' };

/** Here and in a structure, `health` is a share of the full, up to 1. */
export interface Enemy extends Point {
  id: number;
  kind: number;
  health: number;
}

export interface Structure {
  tile: number;
  item: number;
  health: number;
}

export function enemiesOf({ enemies }: Pick<Frame, 'enemies'>): Enemy[] {
  const bytes = new DataView(enemies.buffer, enemies.byteOffset, enemies.byteLength);
  return Array.from({ length: enemies.length / ENEMY_BYTES }, (_, index) => {
    const at = index * ENEMY_BYTES;
    return {
      id: bytes.getUint16(at, true),
      x: bytes.getUint16(at + 2, true),
      y: bytes.getUint16(at + 4, true),
      kind: bytes.getUint8(at + 6),
      health: bytes.getUint8(at + 7) / FULL_HEALTH,
    };
  });
}

export function structuresOf({ structures }: Pick<Frame, 'structures'>): Structure[] {
  return Array.from({ length: structures.length / STRUCTURE_BYTES }, (_, index) => {
    const [tile, item, health] = structures.subarray(index * STRUCTURE_BYTES);
    return { tile, item, health: health / FULL_HEALTH };
  });
}

/** A view also goes out as JSON, so its frame has arrays of numbers where others have bytes. */
export function frameOf({ frame }: Round): Frame {
  return {
    ...frame,
    enemies: Uint8Array.from(frame.enemies),
    structures: Uint8Array.from(frame.structures),
    routes: frame.routes.map((route) => Uint8Array.from(route)),
    fired: Uint8Array.from(frame.fired),
    effects: [],
  };
}

export const isFrame = (event: { type: string }): event is Frame => event.type === 'frame';
