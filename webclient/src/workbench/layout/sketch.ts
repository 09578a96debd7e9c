/** What a layout is asked, and what it answers. */

import { nodesOf, type Net, type Point } from '../net/net';

export const GAP = 40;

export interface Shape {
  id: string;
  width: number;
  height: number;
  /** Each group is laid out apart from the others. */
  group?: string | null;
}

export interface Edge {
  from: string;
  to: string;
  labelWidth?: number;
}

export interface Sketch {
  shapes: Shape[];
  edges: Edge[];
  flow: 'LR' | 'TB';
}

export type Positions = Map<string, Point>;

export interface Route {
  points: Point[];
  label: Point;
}

export interface Layout {
  positions: Positions;
  /** In the order of the edges. There are none for a graph in rows or in several groups. */
  routes: Route[];
}

export function sketchOf(net: Net): Sketch {
  return {
    shapes: nodesOf(net).map(({ id, name, part }) => {
      const size = name || id.length > 6 ? 72 : 48;
      return { id, width: size, height: size, group: part };
    }),
    edges: net.arcs.map(({ source, target }) => ({ from: source, to: target })),
    flow: 'LR',
  };
}
