/** What a layout is asked, and what it answers. */

import { nodesOf, type Net, type Point } from '../net/net';

export const GAP = 40;

export interface Shape {
  id: string;
  width: number;
  height: number;
  /** Each group is laid out apart from the others. */
  group?: string | null;
  /** In a reachability graph, the number of firings from the start. */
  depth?: number;
}

export interface Edge {
  from: string;
  to: string;
  labelWidth?: number;
}

export interface Sketch {
  of: 'net' | 'markings';
  shapes: Shape[];
  edges: Edge[];
}

export type Positions = Map<string, Point>;

export interface Route {
  points: Point[];
  label: Point;
}

export interface Layout {
  positions: Positions;
  /** In the order of the edges. Only a graph in layers has them, and not within a layer. */
  routes: (Route | null)[];
}

/** From one node to the next, with room for the largest. */
export const stepOf = ({ shapes }: Sketch) =>
  shapes.reduce((most, { width }) => Math.max(most, width), 0) + GAP;

export function sketchOf(net: Net): Sketch {
  return {
    of: 'net',
    shapes: nodesOf(net).map(({ id, name, part }) => {
      const size = (name || id).length > 6 ? 72 : 48;
      return { id, width: size, height: size, group: part };
    }),
    edges: net.arcs.map(({ source, target }) => ({ from: source, to: target })),
  };
}
