/** Files bring positions for all their nodes, for some, or for none. */

import { clamp, distance } from '../drawing/geometry';
import { moveNodes } from '../net/editing';
import { nodesOf, type Net, type Point } from '../net/net';
import { layOut } from './layOut';
import { sketchOf } from './sketch';

const ROW_STEP = 110;
const NODES_IN_A_ROW = 12;
/** Nodes nearer than this leave no room for an arrow between them. */
const CRAMPED = 55;
const ROOMY = 75;
const MOST_SPREAD = 100;
const MOST_SAMPLED = 200;

/** Some tools write the same position for every node, which is as good as none. */
function isDrawn(net: Net, drawn: Point[]): boolean {
  const spots = new Set(drawn.map(({ x, y }) => `${x} ${y}`));
  return spots.size * 2 > nodesOf(net).length;
}

/** Other tools draw smaller nodes, closer together. Their positions are kept, and drawn wider. */
export function spreadFor(drawn: Point[]): number {
  const gapAround = (spot: Point) =>
    drawn.reduce((least, other) => Math.min(least, distance(spot, other) || least), Infinity);
  const gaps = drawn.slice(0, MOST_SAMPLED).map(gapAround);
  const usual = gaps.sort((a, b) => a - b)[Math.floor(gaps.length / 3)];
  return usual < CRAMPED ? clamp(Math.round((2 * ROOMY) / usual) / 2, 1, MOST_SPREAD) : 1;
}

function withStraysBelow(net: Net, drawn: Point[]): Net {
  const strays = nodesOf(net).filter(({ position }) => !position);
  const left = Math.min(...drawn.map(({ x }) => x));
  const bottom = Math.max(...drawn.map(({ y }) => y));
  const step = ROW_STEP / (net.spread ?? 1);
  const spot = (n: number) => ({
    x: left + (n % NODES_IN_A_ROW) * step,
    y: bottom + (1 + Math.floor(n / NODES_IN_A_ROW)) * step,
  });
  return moveNodes(net, new Map(strays.map(({ id }, n) => [id, spot(n)])));
}

/** The net with a position for every node. A drawing that it came with is kept. */
export async function positioned(net: Net): Promise<Net> {
  if (!nodesOf(net).length) return net;
  const drawn = nodesOf(net).flatMap(({ position }) => position ?? []);
  if (isDrawn(net, drawn)) return withStraysBelow({ ...net, spread: spreadFor(drawn) }, drawn);
  return moveNodes(net, (await layOut(sketchOf(net))).positions);
}
