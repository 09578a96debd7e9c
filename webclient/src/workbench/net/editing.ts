/** Changes to a net. Each gives a new net, and shares what it left alone with the old one. */

import {
  EMPTY_NET,
  MOST_ARCS,
  MOST_NODES,
  MOST_TOKENS,
  nodesById,
  remembered,
  type ArcEnds,
  type Kind,
  type Net,
  type NetNode,
  type Place,
  type Point,
  type Transition,
} from './net';
import { weightOf } from './wiring';

const PREFIXES = { place: 'p', transition: 't' };
const SPACING = 110;
const NEW_NODES_IN_A_ROW = 12;

export class OverLimit extends Error {
  constructor(readonly what: 'nodes' | 'arcs' | 'tokens') {
    super(`too many ${what}`);
  }
}

const listOf = (net: Net, kind: Kind): NetNode[] =>
  kind === 'place' ? net.places : net.transitions;

function newPlace(id: string, position: Point, part: string | null = null): Place {
  return { id, name: '', position, part, tokens: 0, capacity: null };
}

function newTransition(id: string, position: Point, part: string | null = null): Transition {
  return { id, name: '', position, part, basis: null, priority: 0 };
}

/** Rows of places, with rows of transitions between them. */
export function blankNet(places: number, transitions: number): Net {
  if (Math.max(places, transitions) > MOST_NODES) throw new OverLimit('nodes');
  const across = Math.max(NEW_NODES_IN_A_ROW, Math.ceil(Math.sqrt(places + transitions)));
  const spot = (n: number, offset: number) => ({
    x: ((n % across) + offset / 2) * SPACING,
    y: (2 * Math.floor(n / across) + offset) * SPACING,
  });
  return {
    ...EMPTY_NET,
    places: Array.from({ length: places }, (_, n) => newPlace(`p${n + 1}`, spot(n, 0))),
    transitions: Array.from({ length: transitions }, (_, n) =>
      newTransition(`t${n + 1}`, spot(n, 1)),
    ),
  };
}

/** Ids that the net does not use yet. */
export function* freshIds(net: Net, kind: Kind): Generator<string, never> {
  for (let number = listOf(net, kind).length + 1; ; number++) {
    if (!nodesById(net).has(PREFIXES[kind] + number)) yield PREFIXES[kind] + number;
  }
}

export const nextId = (net: Net, kind: Kind) => freshIds(net, kind).next().value;

export function addNode(net: Net, kind: Kind, position: Point, part: string | null = null): Net {
  if (listOf(net, kind).length >= MOST_NODES) throw new OverLimit('nodes');
  const id = nextId(net, kind);
  return kind === 'place'
    ? { ...net, places: [...net.places, newPlace(id, position, part)] }
    : { ...net, transitions: [...net.transitions, newTransition(id, position, part)] };
}

/** Where all ids are numbered, as p1 and p7 are, that is the number. Otherwise it counts from 1. */
export function nodeNumbered(net: Net, kind: Kind, number: number): NetNode | undefined {
  const nodes = listOf(net, kind);
  const numbered = new RegExp(`^${PREFIXES[kind]}(\\d+)$`, 'i');
  const numbers = nodes.map(({ id }) => Number(numbered.exec(id)?.[1]));
  return nodes[numbers.some(Number.isNaN) ? number - 1 : numbers.indexOf(number)];
}

export function removeNodes(net: Net, ids: string[]): Net {
  const gone = new Set(ids);
  return {
    ...net,
    places: net.places.filter(({ id }) => !gone.has(id)),
    transitions: net.transitions.filter(({ id }) => !gone.has(id)),
    arcs: net.arcs.filter(({ source, target }) => !gone.has(source) && !gone.has(target)),
  };
}

function mapNodes(net: Net, change: <Node extends NetNode>(node: Node) => Node): Net {
  return { ...net, places: net.places.map(change), transitions: net.transitions.map(change) };
}

export function changeNode(
  net: Net,
  id: string,
  changes: Partial<Omit<Place & Transition, 'id'>>,
): Net {
  return mapNodes(net, (node) => (node.id === id ? { ...node, ...changes } : node));
}

export function moveNodes(net: Net, positions: ReadonlyMap<string, Point>): Net {
  return mapNodes(net, (node) => {
    const position = positions.get(node.id);
    return position ? { ...node, position } : node;
  });
}

/** Replaces every arc between these ends by one, or by none for a weight of zero. */
export function setWeight(net: Net, ends: ArcEnds, weight: number): Net {
  if (weight > MOST_TOKENS) throw new OverLimit('tokens');
  if (weight === weightOf(net, ends)) return net;
  const { source, target, inhibitor } = ends;
  const arcs = net.arcs.filter(
    (arc) => arc.source !== source || arc.target !== target || arc.inhibitor !== inhibitor,
  );
  if (weight) arcs.push({ source, target, inhibitor, weight });
  if (arcs.length > MOST_ARCS) throw new OverLimit('arcs');
  return { ...net, arcs };
}

/** An arc drawn over another makes it heavier. */
export function addArc(net: Net, ends: ArcEnds): Net {
  return setWeight(net, ends, weightOf(net, ends) + 1);
}

const summaryOf = remembered((net: Net) =>
  JSON.stringify([
    net.places.map(({ id, tokens, capacity }) => [id, tokens, capacity]),
    net.transitions.map(({ id, priority }) => [id, priority]),
  ]),
);

/** True after changes to names, parts and positions alone, which leave runs and verdicts valid. */
export function behavesAlike(one: Net, other: Net): boolean {
  return one.arcs === other.arcs && summaryOf(one) === summaryOf(other);
}
