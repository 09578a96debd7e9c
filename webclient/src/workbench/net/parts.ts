/** A large net is viewed part by part. */

import { nodesById, nodesOf, remembered, type Marking, type Net } from './net';
import { neighboursOf } from './wiring';

export const partsOf = remembered((net: Net) => [
  ...new Set(nodesOf(net).flatMap(({ part }) => part || [])),
]);

/** The nodes of a part, their arcs, and the nodes of other parts at the far ends of those. */
export function partOf(net: Net, part: string | null): Net {
  if (part === null) return net;
  const own = new Set(nodesOf(net).flatMap((node) => (node.part === part ? node.id : [])));
  const shown = new Set([...own, ...[...own].flatMap((id) => neighboursOf(net, id))]);
  return {
    ...net,
    places: net.places.filter(({ id }) => shown.has(id)),
    transitions: net.transitions.filter(({ id }) => shown.has(id)),
    arcs: net.arcs.filter(({ source, target }) => own.has(source) || own.has(target)),
  };
}

/** A part that holds tokens: the one being viewed, if it still does. */
export function markedPart(net: Net, marking: Marking, viewed: string | null): string | null {
  const marked = [...marking.keys()].flatMap((id) => nodesById(net).get(id)?.part || []);
  return viewed !== null && marked.includes(viewed) ? viewed : (marked[0] ?? viewed);
}
