/** Whether a structure can go on a tile, as far as the page can tell before asking. */

import type { Item } from '../wire/content';
import { centreOf, distance, groundAt, type Point } from '../wire/grid';
import { structuresOf, type Frame, type Round } from '../wire/round';

/** What is in the player's hand in place of a weapon. */
export type Tool = Item | 'sell';

export type Obstacle = 'unbuildable' | 'far' | 'taken' | 'scrap' | 'nothing_there';

export interface Plan {
  tool: Tool;
  tile: number;
  obstacle: Obstacle | null;
}

export function obstacleTo(
  { tool, tile }: Omit<Plan, 'obstacle'>,
  { map, limits }: Pick<Round, 'map' | 'limits'>,
  frame: Pick<Frame, 'structures' | 'scrap'>,
  player: Point,
): Obstacle | null {
  const taken = structuresOf(frame).some((structure) => structure.tile === tile);
  const far = distance(player, centreOf(tile)) > limits.reach;
  if (tool === 'sell') return !taken ? 'nothing_there' : far ? 'far' : null;
  if (groundAt(map, centreOf(tile)) !== '.') return 'unbuildable';
  if (taken) return 'taken';
  if (far) return 'far';
  return frame.scrap < tool.cost ? 'scrap' : null;
}
