/** Files bring positions for all their nodes, for some, or for none. */

import { moveNodes } from '../net/editing';
import { nodesOf, type Net, type Point } from '../net/net';
import { layOut } from './layOut';
import { sketchOf } from './sketch';

const ROW_STEP = 110;
const NODES_IN_A_ROW = 12;

/** Some tools write the same position for every node, which is as good as none. */
function isDrawn(net: Net, drawn: Point[]): boolean {
  const spots = new Set(drawn.map(({ x, y }) => `${x} ${y}`));
  return spots.size * 2 > nodesOf(net).length;
}

function withStraysBelow(net: Net, drawn: Point[]): Net {
  const strays = nodesOf(net).filter(({ position }) => !position);
  const left = Math.min(...drawn.map(({ x }) => x));
  const bottom = Math.max(...drawn.map(({ y }) => y));
  const spot = (n: number) => ({
    x: left + (n % NODES_IN_A_ROW) * ROW_STEP,
    y: bottom + (1 + Math.floor(n / NODES_IN_A_ROW)) * ROW_STEP,
  });
  return moveNodes(net, new Map(strays.map(({ id }, n) => [id, spot(n)])));
}

/** The net with a position for every node. A drawing that it came with is kept. */
export async function positioned(net: Net): Promise<Net> {
  if (!nodesOf(net).length) return net;
  const drawn = nodesOf(net).flatMap(({ position }) => position ?? []);
  if (isDrawn(net, drawn)) return withStraysBelow(net, drawn);
  return moveNodes(net, (await layOut(sketchOf(net))).positions);
}
