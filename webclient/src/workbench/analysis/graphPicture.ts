/** Where the markings and firings of a reachability graph are drawn. */

import { shortName, wrap } from '../drawing/captions';
import { beside, between, boxAround, centreOf, type Box } from '../drawing/geometry';
import { layOut } from '../layout/layOut';
import type { Route } from '../layout/sketch';
import type { Net, Point } from '../net/net';
import { text } from '../text/text';
import { pathsIn, type Counts, type Graph } from './result';

export const LINE_HEIGHT = 16;
const LETTER_WIDTH = 6.4;
const LETTERS_IN_A_LINE = 26;
const BULGE = 44;

export interface State {
  lines: string[];
  box: Box;
  dead: boolean;
}

export interface GraphPicture {
  states: State[];
  steps: (Route & { words: string; ends: number[] })[];
  box: Box;
}

/** Firings between the same two markings share an arrow. */
function arrowsOf(net: Net, { edges }: Graph) {
  const arrows = new Map<string, { from: string; to: string; names: string[] }>();
  for (const { source, target, transition } of edges) {
    const key = `${source} ${target}`;
    if (!arrows.has(key)) arrows.set(key, { from: String(source), to: String(target), names: [] });
    arrows.get(key)?.names.push(shortName(net, transition));
  }
  return [...arrows.values()].map(({ from, to, names }) => {
    const words = wrap(names.join(', '), LETTERS_IN_A_LINE, 1).join('');
    return { from, to, words, labelWidth: words.length * LETTER_WIDTH };
  });
}

function shapesOf(graph: Graph, write: (marking: Counts) => string) {
  const paths = pathsIn(graph);
  return graph.markings.map((counts, n) => {
    const dead = !graph.edges.some(({ source }) => source === n);
    const heading = [`M${n}`, n === 0 && text().initial, dead && text().dead].filter(Boolean);
    const lines = [heading.join(' · '), ...wrap(write(counts), LETTERS_IN_A_LINE)];
    const width = Math.max(...lines.map(({ length }) => length)) * LETTER_WIDTH + 22;
    const height = lines.length * LINE_HEIGHT + 12;
    return { id: String(n), lines, dead, width, height, depth: paths.get(n)?.length };
  });
}

/** Within a layer, or in a graph too dense for layers: over the top if rightwards, else beneath. */
function directRoute(from: Box, to: Box): Route {
  const over = to.left >= from.left;
  const [start, end] = [from, to].map((box, n) => ({
    x: centreOf(box).x + (over === !n ? 20 : -20),
    y: over ? box.top : box.bottom,
  }));
  const bend = beside(start, end, from === to ? -BULGE : BULGE);
  return { points: [start, bend, end], label: between(between(start, end), bend) };
}

export async function pictureOf(
  net: Net,
  graph: Graph,
  write: (marking: Counts) => string,
): Promise<GraphPicture> {
  const [shapes, edges] = [shapesOf(graph, write), arrowsOf(net, graph)];
  const { positions, routes } = await layOut({ of: 'markings', shapes, edges });
  const at = (id: string) => positions.get(id) as Point;
  const states = shapes.map(({ id, lines, dead, width, height }) => ({
    lines,
    dead,
    box: boxAround([at(id)], width / 2, height / 2),
  }));
  const steps = edges.map(({ from, to, words }, n) => ({
    ...(routes.at(n) ?? directRoute(states[Number(from)].box, states[Number(to)].box)),
    words,
    ends: [Number(from), Number(to)],
  }));
  const corners = states.flatMap(({ box }) => [
    { x: box.left, y: box.top },
    { x: box.right, y: box.bottom },
  ]);
  const box = boxAround([...corners, ...steps.flatMap(({ points }) => points)], 40);
  return { states, steps, box };
}
