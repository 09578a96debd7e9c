/** Where the markings and firings of a reachability graph are drawn. */

import { shortName, wrap } from '../drawing/captions';
import { beside, boxAround, toward, type Box } from '../drawing/geometry';
import { layOut } from '../layout/layOut';
import type { Route } from '../layout/sketch';
import type { Net, Point } from '../net/net';
import { text } from '../text/text';
import type { Graph } from './result';
import { sumIn } from './Sum';

export const LINE_HEIGHT = 16;
const LETTER_WIDTH = 6.4;
const LETTERS_IN_A_LINE = 24;

export interface State {
  lines: string[];
  box: Box;
  dead: boolean;
}

export interface GraphPicture {
  states: State[];
  steps: (Route & { words: string })[];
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

function shapesOf(net: Net, { markings, edges }: Graph) {
  return markings.map((counts, n) => {
    const dead = !edges.some(({ source }) => source === n);
    const heading = [`M${n}`, n === 0 && text().initial, dead && text().dead].filter(Boolean);
    const lines = [heading.join(' · '), ...wrap(sumIn(net, counts), LETTERS_IN_A_LINE)];
    const width = Math.max(...lines.map(({ length }) => length)) * LETTER_WIDTH + 22;
    return { id: String(n), lines, dead, width, height: lines.length * LINE_HEIGHT + 12 };
  });
}

/** For a graph too dense to have been given routes. */
function directRoute(from: Point, to: Point): Route {
  const label = from === to ? { x: from.x, y: from.y - 60 } : beside(from, to, 14);
  return { points: [toward(from, label, 30), label, toward(to, label, 45)], label };
}

export async function pictureOf(net: Net, graph: Graph): Promise<GraphPicture> {
  const [shapes, edges] = [shapesOf(net, graph), arrowsOf(net, graph)];
  const { positions, routes } = await layOut({ shapes, edges, flow: 'TB' });
  const at = (id: string) => positions.get(id) as Point;
  const states = shapes.map(({ id, lines, dead, width, height }) => ({
    lines,
    dead,
    box: boxAround([at(id)], width / 2, height / 2),
  }));
  const steps = edges.map(({ from, to, words }, n) => ({
    ...(routes.at(n) ?? directRoute(at(from), at(to))),
    words,
  }));
  const points = [...positions.values(), ...steps.map(({ label }) => label)];
  return { states, steps, box: boxAround(points, 110, 60) };
}
