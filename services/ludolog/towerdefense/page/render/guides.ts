/** What helps the player to act: ranges, the structure being placed, the sight and the magazine. */

import { INK } from '../art/figure';
import { ITEMS } from '../art/items';
import { SIGNS } from '../art/tokens';
import type { Sight } from '../round/aiming';
import type { Plan } from '../round/placing';
import type { Scene } from '../round/reel';
import type { Item } from '../wire/content';
import { centreOf, distance, TILE, tileAt, type Point } from '../wire/grid';
import type { Round } from '../wire/round';
import type { Brush } from './brush';
import type { Lens } from './lens';

const GOOD = '#ffffff';
const BAD = '#ff3d5a';
const STEADY = '#ffd83d';

function paintRange(brush: Brush, at: Point, { range }: Item, filled: boolean): void {
  if (!range) return;
  if (filled) brush.disc(at, range / TILE, '#3f8cff22');
  brush.ring(at, range / TILE, '#2563d988', 0.035);
}

export function paintRanges(
  brush: Brush,
  lens: Lens,
  { kit }: Round,
  { structures }: Scene,
  all: boolean,
  pointed?: Point,
): void {
  for (const { tile, item } of structures) {
    const picked = pointed !== undefined && tileAt(pointed) === tile;
    const at = lens.show(centreOf(tile));
    // Tar is the one structure whose work could not otherwise be seen.
    if (kit[item].slow) brush.disc(at, kit[item].range / TILE, '#352a4d30');
    if (all || picked) paintRange(brush, at, kit[item], picked);
  }
}

/** A dotted circle about the player: how far they can shoot, or build. */
export function paintReach(brush: Brush, at: Point, units: number): void {
  brush.pen.setLineDash([0.08 * brush.tile, 0.24 * brush.tile]);
  brush.ring(at, units / TILE, '#221c3855', 0.05);
  brush.pen.setLineDash([]);
}

/** An arrow over a tile. `swing` runs from -1 to 1. */
export function paintSite(brush: Brush, lens: Lens, tile: number, swing: number): void {
  const at = lens.show(centreOf(tile));
  brush.ring(at, 0.36 + 0.03 * swing, INK, 0.13);
  brush.ring(at, 0.36 + 0.03 * swing, STEADY, 0.07);
  brush.stamp(SIGNS.arrow, { x: at.x, y: at.y - (0.55 + 0.1 * swing) * lens.tile });
}

export function paintPlan(brush: Brush, lens: Lens, { tool, tile, obstacle }: Plan): void {
  const { pen, tile: size } = brush;
  const at = lens.show(centreOf(tile));
  if (tool !== 'sell') {
    paintRange(brush, at, tool, true);
    pen.globalAlpha = obstacle ? 0.35 : 0.75;
    brush.stamp(ITEMS[tool.id], at);
    pen.globalAlpha = 1;
  }
  pen.beginPath();
  pen.roundRect(at.x - size / 2, at.y - size / 2, size, size, size / 6);
  if (obstacle) {
    pen.moveTo(at.x - size / 3, at.y + size / 3);
    pen.lineTo(at.x + size / 3, at.y - size / 3);
  }
  brush.stroke(INK, 0.12);
  brush.stroke(obstacle ? BAD : GOOD, 0.06);
}

export function paintSight(
  brush: Brush,
  lens: Lens,
  round: Round,
  scene: Scene,
  sight: Sight,
): void {
  const { frame, hero } = scene;
  const at = lens.show(sight.point);
  const radius = sight.target ? round.enemies[sight.target.kind].radius / TILE + 0.2 : 0.2;
  brush.pen.globalAlpha = distance(hero, sight.point) > round.kit[frame.weapon].range ? 0.35 : 1;
  for (const corner of [0.125, 0.375, 0.625, 0.875]) {
    brush.ring(at, radius, INK, 0.1, corner - 0.06, corner + 0.06);
    brush.ring(at, radius, frame.steady ? STEADY : GOOD, 0.05, corner - 0.06, corner + 0.06);
  }
  if (frame.steady) brush.disc(at, 0.06, STEADY);
  brush.pen.globalAlpha = 1;
}

/** An arc under the player that drains with the magazine, and fills again during a reload. */
export function paintMagazine(brush: Brush, at: Point, { kit }: Round, { frame }: Scene): void {
  const { magazine, reload } = kit[frame.weapon];
  const share = frame.reloading ? 1 - frame.reloading / reload : frame.ammo / magazine;
  const [right, left] = [0.37, 0.63];
  brush.ring(at, 0.56, INK, 0.13, right, left);
  if (share <= 0) return;
  brush.ring(
    at,
    0.56,
    frame.reloading ? '#8ff3ff' : STEADY,
    0.07,
    left - (left - right) * share,
    left,
  );
}
