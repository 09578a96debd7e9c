import { remembered, type Marking, isPlace } from '../net/net';
import { written } from './geometry';
import { PLACE_RADIUS, TRANSITION_RADIUS, type Figure, type Scene } from './scene';

/** More lines than this are a grey smear that takes seconds to paint. */
const MOST_LINES = 4000;

const dots = (figures: Figure[]) => figures.map(({ at }) => `M${written(at)}h0`).join('');

const pathsOf = remembered(({ figures, strokes }: Scene) => {
  const every = Math.ceil(strokes.length / MOST_LINES);
  const sample = strokes.filter((_, n) => n % every === 0);
  return {
    arcs: sample.map(({ from, to }) => `M${written(from)}L${written(to)}`).join(''),
    places: dots(figures.filter(({ node }) => isPlace(node))),
    transitions: dots(figures.filter(({ node }) => !isPlace(node))),
  };
});

/** A whole large net from afar, in four shapes. */
export function Outline({ scene, marking }: { scene: Scene; marking: Marking }) {
  const { arcs, places, transitions } = pathsOf(scene);
  const marked = dots(scene.figures.filter(({ node }) => marking.has(node.id)));
  return (
    <g class="outline">
      <path class="arcs" d={arcs} />
      <path d={places} stroke-linecap="round" stroke-width={2 * PLACE_RADIUS} />
      <path d={transitions} stroke-linecap="square" stroke-width={2 * TRANSITION_RADIUS} />
      <path class="marked" d={marked} stroke-linecap="round" stroke-width={2 * PLACE_RADIUS} />
    </g>
  );
}
