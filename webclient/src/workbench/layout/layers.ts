/** Nodes in layers: a net flows to the right, and markings go down by their depth. */

import { Graph, layout } from '@dagrejs/dagre';
import type { Point } from '../net/net';
import { GAP, type Edge, type Layout, type Sketch } from './sketch';

const LABEL_HEIGHT = 16;

export function inLayers({ of, shapes, edges }: Sketch): Layout {
  // Dagre keeps nodes as the keys of objects, where a user's id would not be safe.
  const keys = new Map(shapes.map(({ id }, n) => [id, `n${n}`]));
  const keyOf = (id: string) => keys.get(id) as string;
  const depths = new Map(shapes.map(({ id, depth }) => [id, depth ?? 0]));
  const descentOf = ({ from, to }: Edge) =>
    of === 'net' || from === to ? 1 : (depths.get(to) ?? 0) - (depths.get(from) ?? 0);

  const graph = new Graph({ multigraph: of === 'markings' });
  graph.setGraph({ rankdir: of === 'net' ? 'LR' : 'TB', nodesep: GAP, ranksep: GAP, edgesep: 12 });
  for (const { id, width, height } of shapes) graph.setNode(keyOf(id), { width, height });
  const links = edges.map((edge) => {
    const descent = descentOf(edge);
    if (!descent) return null;
    const [v, w] = (descent > 0 ? [edge.from, edge.to] : [edge.to, edge.from]).map(keyOf);
    const link = { v, w, name: descent < 0 ? 'back' : undefined };
    const label = edge.labelWidth && { width: edge.labelWidth, height: LABEL_HEIGHT };
    graph.setEdge(link, { ...(label || {}), labelpos: 'c', minlen: Math.abs(descent) });
    return link;
  });
  layout(graph);

  const routes = links.map((link) => {
    if (!link) return null;
    const { points, x, y } = graph.edge(link) as Point & { points: Point[] };
    return { points: link.name ? points.toReversed() : points, label: { x, y } };
  });
  const at = (id: string) => graph.node(keyOf(id)) as Point;
  return { positions: new Map(shapes.map(({ id }) => [id, at(id)])), routes };
}
