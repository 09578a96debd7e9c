/** The arcs of a net, with parallel ones merged, by their ends. */

import { arcKey, remembered, type Arc, type ArcEnds, type Net } from './net';

interface Wiring {
  byKey: Map<string, Arc>;
  into: Map<string, Arc[]>;
  outOf: Map<string, Arc[]>;
}

/** Ordinary arcs add up. Of two inhibitor arcs, the lighter one decides. */
function merged(arc: Arc, twin: Arc | undefined): Arc {
  if (!twin) return arc;
  const weight = arc.inhibitor ? Math.min(arc.weight, twin.weight) : arc.weight + twin.weight;
  return { ...arc, weight };
}

function file(arc: Arc, under: string, index: Map<string, Arc[]>): void {
  if (!index.has(under)) index.set(under, []);
  index.get(under)?.push(arc);
}

const wiringOf = remembered((arcs: Arc[]) => {
  const wiring: Wiring = { byKey: new Map(), into: new Map(), outOf: new Map() };
  for (const arc of arcs) {
    const key = arcKey(arc);
    wiring.byKey.set(key, merged(arc, wiring.byKey.get(key)));
  }
  for (const arc of wiring.byKey.values()) {
    file(arc, arc.target, wiring.into);
    file(arc, arc.source, wiring.outOf);
  }
  return wiring;
});

export const mergedArcs = (net: Net) => [...wiringOf(net.arcs).byKey.values()];
export const arcsInto = (net: Net, id: string) => wiringOf(net.arcs).into.get(id) ?? [];
export const arcsOutOf = (net: Net, id: string) => wiringOf(net.arcs).outOf.get(id) ?? [];

export function neighboursOf(net: Net, id: string): string[] {
  const before = arcsInto(net, id).map((arc) => arc.source);
  const after = arcsOutOf(net, id).map((arc) => arc.target);
  return [...new Set([...before, ...after])];
}

/** Zero if there is no such arc. */
export function weightOf(net: Net, ends: ArcEnds): number {
  return wiringOf(net.arcs).byKey.get(arcKey(ends))?.weight ?? 0;
}
