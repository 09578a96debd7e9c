/** How hard a drawing with straight arcs is to read, to choose among several. */

import { distance } from '../drawing/geometry';
import type { Point } from '../net/net';
import { stepOf, type Layout, type Sketch } from './sketch';

/** An arc that is this many steps too long is as bad as a crossing. */
const STEPS_PER_CROSSING = 4;
/** Between neighbouring layers, an arc may slant this long and not count. */
const FREE_STEPS = 1.5;

type Line = [Point, Point];

const sideOf = ([a, b]: Line, { x, y }: Point) => (b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x);
const parts = (line: Line, [a, b]: Line) => sideOf(line, a) * sideOf(line, b) < 0;

export function crossingsIn(lines: Line[]): number {
  let count = 0;
  for (const [n, line] of lines.entries()) {
    for (let m = 0; m < n; m++) if (parts(line, lines[m]) && parts(lines[m], line)) count++;
  }
  return count;
}

export function clutterOf(sketch: Sketch, { positions }: Layout): number {
  const lines = sketch.edges.map(
    ({ from, to }) => [positions.get(from), positions.get(to)] as Line,
  );
  const step = stepOf(sketch);
  const excess = lines.map(([a, b]) => Math.max(0, distance(a, b) / step - FREE_STEPS));
  return crossingsIn(lines) + excess.reduce((sum, steps) => sum + steps, 0) / STEPS_PER_CROSSING;
}
