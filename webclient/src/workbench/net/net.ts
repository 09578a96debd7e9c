/** A place/transition net, as docs/workbench-protocol.md describes it. Nets are never changed in place. */

export const MOST_NODES = 10_000;
export const MOST_ARCS = 100_000;
export const MOST_TOKENS = 1_000_000_000;
export const HIGHEST_PRIORITY = 1_000_000;
export const LONGEST_NAME = 500;

export interface Point {
  x: number;
  y: number;
}

interface Named {
  id: string;
  name: string;
  position: Point | null;
  part: string | null;
}

export interface Place extends Named {
  tokens: number;
  capacity: number | null;
}

export interface Transition extends Named {
  basis: string | null;
  priority: number;
}

export type NetNode = Place | Transition;
export type Kind = 'place' | 'transition';

export interface Arc {
  source: string;
  target: string;
  weight: number;
  inhibitor: boolean;
}

export type ArcEnds = Omit<Arc, 'weight'>;

export interface Net {
  /** The server takes either, and sends 2 for a net with priorities. */
  format: 1 | 2;
  name: string;
  places: Place[];
  transitions: Transition[];
  arcs: Arc[];
  /** What its file had besides, if it was opened as a plain skeleton. */
  skeleton?: { name: string; line: number }[];
  /** The page's own: how much farther apart than their positions the nodes are drawn. */
  spread?: number;
}

/** Holds only the places that have tokens. It is a map because an id may be `__proto__`. */
export type Marking = ReadonlyMap<string, number>;

export const EMPTY_NET: Net = { format: 1, name: '', places: [], transitions: [], arcs: [] };

export const isPlace = (node: NetNode): node is Place => 'tokens' in node;
export const kindOf = (node: NetNode): Kind => (isPlace(node) ? 'place' : 'transition');
export const labelOf = (node: NetNode): string => node.name || node.id;
export const arcKey = (arc: ArcEnds) => JSON.stringify([arc.source, arc.target, arc.inhibitor]);

/** Works a thing out once for each net, or each list of a net. */
export function remembered<From extends object, To>(derive: (from: From) => To) {
  const known = new WeakMap<From, To>();
  return (from: From): To => {
    if (!known.has(from)) known.set(from, derive(from));
    return known.get(from) as To;
  };
}

export const nodesOf = remembered((net: Net): NetNode[] => [...net.places, ...net.transitions]);
export const nodesById = remembered((net: Net) => new Map(nodesOf(net).map((n) => [n.id, n])));

export function nameOf(net: Net, id: string): string {
  return nodesById(net).get(id)?.name || id;
}

export function markingFrom(tokens: Iterable<[string, number]>): Marking {
  return new Map([...tokens].filter(([, count]) => count > 0));
}

export const initialMarking = remembered((net: Net) =>
  markingFrom(net.places.map((place) => [place.id, place.tokens])),
);
