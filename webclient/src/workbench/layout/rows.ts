/** A quick layout for any graph, however large. */

import { stepOf, type Layout, type Sketch } from './sketch';

/** Depth first, so that most nodes come right after a neighbour. */
function alongEdges({ shapes, edges }: Sketch): string[] {
  const next = new Map(shapes.map(({ id }) => [id, [] as string[]]));
  for (const { from, to } of edges) next.get(from)?.push(to);
  const order = new Set<string>();
  const waiting = shapes.map(({ id }) => id).reverse();
  for (let id = waiting.pop(); id !== undefined; id = waiting.pop()) {
    if (!order.has(id)) waiting.push(...(next.get(id) ?? []));
    order.add(id);
  }
  return [...order];
}

/** Rows that run to and fro. */
export function inRows(sketch: Sketch): Layout {
  const across = Math.ceil(Math.sqrt(sketch.shapes.length));
  const step = stepOf(sketch);
  const spot = (row: number, n: number) => ({
    x: (row % 2 ? across - 1 - n : n) * step,
    y: row * step,
  });
  const positions = new Map(
    alongEdges(sketch).map((id, n) => [id, spot(Math.floor(n / across), n % across)]),
  );
  return { positions, routes: [] };
}
