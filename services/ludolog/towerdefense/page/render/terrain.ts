/** All of a map that stands still: ground, the enemies' trails, rock, gates and the core's plinth. */

import { PLINTH } from '../art/allies';
import type { Figure } from '../art/figure';
import { GATE, LANDS, type Land } from '../art/lands';
import type { PlaceId } from '../wire/content';
import { between, centreOf, groundAt, tilesOf, type Point } from '../wire/grid';
import type { Brush } from './brush';
import type { Lens } from './lens';

export const GATES = ['1', '2', '3', '4'];

export interface Terrain {
  place: PlaceId;
  map: string[];
}

/** From 0 to 1, and the same each time, so that a map keeps its look. */
function scatter(tile: number, purpose: number): number {
  const wave = Math.sin(tile * 127.1 + purpose * 311.7) * 43758.5453;
  return wave - Math.floor(wave);
}

export function coreOf(map: string[]): Point {
  const tiles = tilesOf(map, 'C');
  return between(centreOf(tiles[0]), centreOf(tiles[tiles.length - 1]), 0.5);
}

function strew(brush: Brush, lens: Lens, tiles: number[], figures: Figure[], spread: number): void {
  const spots = tiles.map((tile) => {
    const { x, y } = lens.show(centreOf(tile));
    const nudge = (purpose: number) => (scatter(tile, purpose) - 0.5) * spread * lens.tile;
    return { tile, x: x + nudge(1), y: y + nudge(2) - 0.08 * lens.tile };
  });
  for (const spot of spots.sort((a, b) => a.y - b.y)) {
    const figure = figures[Math.floor(scatter(spot.tile, 3) * figures.length)];
    brush.stamp(figure, spot, scatter(spot.tile, 4) < 0.3);
  }
}

function paintGround(brush: Brush, lens: Lens, land: Land): void {
  const { pen, tile } = brush;
  pen.fillStyle = land.ground;
  pen.fillRect(0, 0, lens.width, lens.height);
  pen.fillStyle = land.patch;
  pen.beginPath();
  for (let y = 0; y < lens.height; y += tile) {
    for (let x = y % (2 * tile); x < lens.width; x += 2 * tile)
      pen.roundRect(x, y, tile, tile, tile / 6);
  }
  pen.fill();
}

function paintTrail(brush: Brush, points: Point[], colour: string, width: number): void {
  brush.pen.beginPath();
  for (const [index, point] of points.entries()) {
    const { x, y } = between(point, points[index + 1] ?? point, 0.5);
    brush.pen.quadraticCurveTo(point.x, point.y, x, y);
  }
  brush.stroke(colour, width);
}

/** One outline around all the rock, with its outer corners rounded. */
function outlineOfRock(lens: Lens, map: string[]): Path2D {
  const outline = new Path2D();
  const { tile: size } = lens;
  for (const tile of tilesOf(map, '#')) {
    const { x, y } = lens.show(centreOf(tile));
    const open = (dx: number, dy: number) =>
      groundAt(map, lens.find({ x: x + dx * size, y: y + dy * size })) !== '#';
    const radius = (dx: number, dy: number) => (open(dx, 0) && open(0, dy) ? size / 3 : 0);
    const corners = [radius(-1, -1), radius(1, -1), radius(1, 1), radius(-1, 1)];
    outline.roundRect(x - size / 2, y - size / 2, size, size, corners);
  }
  return outline;
}

function paintRock(
  { pen, tile }: Brush,
  outline: Path2D,
  { rock: [top, side], sunken }: Land,
): void {
  const fill = (colour: string, drop: number) => {
    pen.save();
    pen.translate(0, Math.round(drop * tile));
    pen.fillStyle = colour;
    pen.fill(outline);
    pen.restore();
  };
  pen.save();
  if (!sunken) fill('#140f2a26', 0.12);
  fill(side, 0);
  pen.clip(outline);
  fill(top, sunken ? 0.18 : -0.22);
  pen.restore();
}

export function paintTerrain(
  brush: Brush,
  lens: Lens,
  { place, map }: Terrain,
  routes: ArrayLike<number>[],
): void {
  const land = LANDS[place];
  const some = (ground: string, share: number) =>
    tilesOf(map, ground).filter((tile) => scatter(tile, 0) < share);
  const trails = routes.map((route) => Array.from(route, (tile) => lens.show(centreOf(tile))));

  paintGround(brush, lens, land);
  strew(brush, lens, some('.', 0.3), land.onGround, 0.6);
  for (const trail of trails) paintTrail(brush, trail, '#140f2a14', 0.8);
  for (const trail of trails) paintTrail(brush, trail, land.trail, 0.68);
  paintRock(brush, outlineOfRock(lens, map), land);
  strew(brush, lens, some('#', land.sunken ? 0.45 : 0.7), land.onRock, 0.2);
  for (const gate of GATES.flatMap((ground) => tilesOf(map, ground))) {
    brush.stamp(GATE, lens.show(centreOf(gate)));
  }
  brush.stamp(PLINTH, lens.show(coreOf(map)));
}
