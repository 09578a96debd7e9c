import { freshIds, OverLimit } from './editing';
import { MOST_ARCS, MOST_NODES, type Kind, type Net, type NetNode } from './net';

/** Adds a copy of some nodes, `shift` to their right, and of the arcs among them. */
export function copyNodes(net: Net, ids: string[], shift: number): Net {
  const chosen = new Set(ids);
  const twins = new Map<string, string>();

  function withCopies<Node extends NetNode>(nodes: Node[], kind: Kind): Node[] {
    const fresh = freshIds(net, kind);
    const copies = nodes
      .filter(({ id }) => chosen.has(id))
      .map((node) => {
        const id = fresh.next().value;
        const position = node.position && { x: node.position.x + shift, y: node.position.y };
        twins.set(node.id, id);
        return { ...node, id, position };
      });
    if (nodes.length + copies.length > MOST_NODES) throw new OverLimit('nodes');
    return [...nodes, ...copies];
  }

  const places = withCopies(net.places, 'place');
  const transitions = withCopies(net.transitions, 'transition');
  const copied = net.arcs.flatMap((arc) => {
    const [source, target] = [twins.get(arc.source), twins.get(arc.target)];
    return source && target ? { ...arc, source, target } : [];
  });
  if (net.arcs.length + copied.length > MOST_ARCS) throw new OverLimit('arcs');
  return { ...net, places, transitions, arcs: [...net.arcs, ...copied] };
}
