/**
 * Puts each two nodes about as far apart as the shortest way between them, so that a cycle
 * becomes a ring. The method is stress minimisation by stochastic gradient descent.
 */

import { distance } from '../drawing/geometry';
import type { Point } from '../net/net';
import { stepOf, type Layout, type Sketch } from './sketch';

const ROUNDS = 30;
const LAST_STRENGTH = 0.1;
const SPREADING_ROUNDS = 12;
/** In steps, like every length here. */
const LEAST_GAP = 0.8;

interface Spring {
  one: Point;
  other: Point;
  length: number;
}

/** The same seed gives the same picture. */
function seededRandom(seed: number): () => number {
  let state = seed;
  return () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

function hopsFrom(start: string, neighbours: Map<string, string[]>): Map<string, number> {
  const hops = new Map([[start, 0]]);
  for (const [id, count] of hops) {
    for (const next of neighbours.get(id) ?? []) if (!hops.has(next)) hops.set(next, count + 1);
  }
  return hops;
}

function springsOf({ shapes, edges }: Sketch, spots: Point[]): Spring[] {
  const neighbours = new Map(shapes.map(({ id }) => [id, [] as string[]]));
  for (const { from, to } of edges) {
    neighbours.get(from)?.push(to);
    neighbours.get(to)?.push(from);
  }
  const unjoined = Math.sqrt(shapes.length);
  return shapes.flatMap(({ id }, n) => {
    const hops = hopsFrom(id, neighbours);
    return shapes.slice(0, n).map((earlier, m) => {
      return { one: spots[n], other: spots[m], length: hops.get(earlier.id) ?? unjoined };
    });
  });
}

function shuffle(springs: Spring[], roll: () => number): void {
  for (let n = springs.length - 1; n > 0; n--) {
    const m = Math.floor(roll() * (n + 1));
    [springs[n], springs[m]] = [springs[m], springs[n]];
  }
}

/** Moves two points a `share` of the way to being `length` apart. */
function relax(one: Point, other: Point, length: number, share: number): void {
  const pull = (share * (1 - length / (distance(one, other) || 1))) / 2;
  const [x, y] = [(one.x - other.x) * pull, (one.y - other.y) * pull];
  one.x -= x;
  one.y -= y;
  other.x += x;
  other.y += y;
}

function settle(springs: Spring[], roll: () => number): void {
  const first = springs.reduce((most, { length }) => Math.max(most, length), 1) ** 2;
  for (let round = 0; round < ROUNDS; round++) {
    const strength = first * (LAST_STRENGTH / first) ** (round / (ROUNDS - 1));
    shuffle(springs, roll);
    for (const { one, other, length } of springs)
      relax(one, other, length, Math.min(1, strength / length ** 2));
  }
  for (let round = 0; round < SPREADING_ROUNDS; round++) {
    for (const { one, other } of springs)
      if (distance(one, other) < LEAST_GAP) relax(one, other, LEAST_GAP, 1);
  }
}

/** Turned so that the long way is across, with the first node on the left. */
function levelled(spots: Point[]): Point[] {
  const mean = (of: (spot: Point) => number) =>
    spots.reduce((sum, spot) => sum + of(spot), 0) / spots.length;
  const [x0, y0] = [mean(({ x }) => x), mean(({ y }) => y)];
  const skew = mean(({ x, y }) => 2 * (x - x0) * (y - y0));
  const stretch = mean(({ x, y }) => (x - x0) ** 2 - (y - y0) ** 2);
  const angle = Math.atan2(skew, stretch) / 2;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const turned = spots.map(({ x, y }) => ({
    x: (x - x0) * cos + (y - y0) * sin,
    y: (y - y0) * cos - (x - x0) * sin,
  }));
  return turned[0].x > 0 ? turned.map(({ x, y }) => ({ x: -x, y })) : turned;
}

export function bySprings(sketch: Sketch, seed: number): Layout {
  const [roll, step] = [seededRandom(seed), stepOf(sketch)];
  const spots = sketch.shapes.map(() => ({ x: roll(), y: roll() }));
  settle(springsOf(sketch, spots), roll);
  const scaled = levelled(spots).map(({ x, y }) => ({ x: x * step, y: y * step }));
  return { positions: new Map(sketch.shapes.map(({ id }, n) => [id, scaled[n]])), routes: [] };
}
