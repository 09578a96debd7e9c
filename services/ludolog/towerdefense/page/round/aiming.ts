/** Where a shot goes. */

import type { Item, Species } from '../wire/content';
import { COLUMNS, distance, nearest, ROWS, TILE, type Point } from '../wire/grid';
import type { Aim, Enemy } from '../wire/round';

/** How near the pointer must be to an enemy's edge to pick it, with assistance and without. */
const ASSISTED = 1.25 * TILE;
const UNASSISTED = 0.1 * TILE;

export interface Sight {
  point: Point;
  target: Enemy | null;
}

interface Shooter {
  position: Point;
  weapon: Item;
  /** Null for a player who aims with no pointer, and so at the nearest enemy. */
  pointer: Point | null;
  assist: boolean;
}

export function sightOf(shooter: Shooter, enemies: Enemy[], species: Species[]): Sight | null {
  const { position, weapon, pointer, assist } = shooter;
  const hittable = enemies.filter(({ kind }) => (species[kind].flies ? weapon.air : weapon.ground));
  const target = nearest(pointer ?? position, hittable);
  if (!pointer) return target ? { point: target, target } : null;
  const gap = target ? distance(pointer, target) - species[target.kind].radius : Infinity;
  if (target && gap <= (assist ? ASSISTED : UNASSISTED)) return { point: target, target };
  return { point: pointer, target: null };
}

const within = (value: number, tiles: number) =>
  Math.max(0, Math.min(tiles * TILE - 1, Math.round(value)));

export const onMap = ({ x, y }: Point): Point => ({ x: within(x, COLUMNS), y: within(y, ROWS) });

export function aimOf({ point, target }: Sight): Aim {
  const { x, y } = onMap(point);
  return { aim: [x, y], target: target?.id ?? null };
}
