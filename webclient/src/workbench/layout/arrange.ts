/** Finds positions for the nodes of a graph. */

import { Graph, layout } from '@dagrejs/dagre';
import type { Point } from '../net/net';
import { inRows } from './rows';
import { GAP, type Layout, type Positions, type Shape, type Sketch } from './sketch';

/** Past these, layering takes minutes, and its picture is no easier to read than a grid. */
const MOST_LAYERED_NODES = 500;
const MOST_LAYERED_EDGES = 2000;
const GROUP_GAP = 200;
const LABEL_HEIGHT = 16;

function inLayers({ shapes, edges, flow }: Sketch): Layout {
  // Dagre keeps nodes as the keys of objects, where a user's id would not be safe.
  const keys = new Map(shapes.map(({ id }, n) => [id, `n${n}`]));
  const keyOf = (id: string) => keys.get(id) as string;
  const graph = new Graph().setGraph({ rankdir: flow, nodesep: GAP, ranksep: GAP });
  for (const { id, width, height } of shapes) graph.setNode(keyOf(id), { width, height });
  for (const { from, to, labelWidth } of edges) {
    const label = labelWidth ? { width: labelWidth, height: LABEL_HEIGHT, labelpos: 'c' } : {};
    graph.setEdge(keyOf(from), keyOf(to), label);
  }
  layout(graph);
  const routes = edges.map(({ from, to }) => {
    const { points, x, y } = graph.edge(keyOf(from), keyOf(to)) as Point & { points: Point[] };
    return { points, label: { x, y } };
  });
  return {
    positions: new Map(shapes.map(({ id }) => [id, graph.node(keyOf(id)) as Point])),
    routes,
  };
}

function arrangeGroup(sketch: Sketch): Layout {
  const { shapes, edges } = sketch;
  const small = shapes.length <= MOST_LAYERED_NODES && edges.length <= MOST_LAYERED_EDGES;
  return small && edges.length ? inLayers(sketch) : inRows(sketch);
}

function groupsOf(sketch: Sketch): Sketch[] {
  const groups = new Map<Shape['group'], Sketch>();
  const homes = new Map<string, Sketch>();
  for (const shape of sketch.shapes) {
    const group = groups.get(shape.group) ?? { ...sketch, shapes: [], edges: [] };
    group.shapes.push(shape);
    groups.set(shape.group, group);
    homes.set(shape.id, group);
  }
  for (const edge of sketch.edges) {
    const home = homes.get(edge.from);
    if (home === homes.get(edge.to)) home?.edges.push(edge);
  }
  return [...groups.values()];
}

export function arrange(sketch: Sketch): Layout {
  const layouts = groupsOf(sketch).map(arrangeGroup);
  const positions: Positions = new Map();
  let bottom = 0;
  for (const group of layouts) {
    const top = bottom;
    for (const [id, { x, y }] of group.positions) {
      positions.set(id, { x: Math.round(x), y: Math.round(top + y) });
      bottom = Math.max(bottom, top + y + GROUP_GAP);
    }
  }
  return { positions, routes: layouts.length === 1 ? layouts[0].routes : [] };
}
