import { useMemo, useState } from 'preact/hooks';
import { Await, useAnswer } from '../../ui/Await';
import { net } from '../desk/desk';
import { Camera } from '../drawing/camera';
import { shortName } from '../drawing/captions';
import { arrowhead, between, centreOf, holds, rectangle, written } from '../drawing/geometry';
import type { Press } from '../drawing/pointers';
import { classes } from '../drawing/shapes';
import { Viewport } from '../drawing/Viewport';
import { nodesOf, type Point } from '../net/net';
import { hasVector, writeVector } from '../net/notation';
import { text } from '../text/text';
import { asVectors } from './analyst';
import { goToState } from './Details';
import { LINE_HEIGHT, pictureOf, type GraphPicture, type State } from './graphPicture';
import type { Counts, Graph } from './result';
import { sumIn } from './Sum';

function smoothPath([start, ...rest]: Point[]): string {
  const bends = rest.slice(0, -1).map((bend, n) => {
    const end = n + 2 === rest.length ? rest[n + 1] : between(bend, rest[n + 1]);
    return `Q${written(bend)} ${written(end)}`;
  });
  return `M${written(start)}${bends.join('') || `L${written(rest[0])}`}`;
}

function Step({ step, lit }: { step: GraphPicture['steps'][0]; lit: boolean }) {
  const { points, label, words } = step;
  const [control, to] = points.slice(-2);
  return (
    <g class={classes({ arc: true, lit })}>
      <path class="line" d={smoothPath(points)} />
      <path class="head" d={arrowhead({ from: control, control, to })} />
      <text class="weight" {...label}>
        {words}
      </text>
    </g>
  );
}

function StateShape({ state: { lines, box, dead }, initial }: { state: State; initial: boolean }) {
  return (
    <g class={classes({ 'graph-state': true, initial, dead })}>
      <rect {...rectangle(box)} rx={dead ? 0 : 12} />
      {lines.map((line, n) => (
        <text key={n} x={centreOf(box).x} y={box.top + 6 + (n + 0.5) * LINE_HEIGHT}>
          {line}
        </text>
      ))}
    </g>
  );
}

function Picture({ graph, picture }: { graph: Graph; picture: GraphPicture }) {
  const camera = useMemo(() => {
    const fitted = new Camera();
    fitted.fit(picture.box);
    return fitted;
  }, [picture]);
  const [hovered, setHovered] = useState(-1);
  const stateAt = (point: Point) => picture.states.findIndex(({ box }) => holds(box, point));
  const press: Press = (point) => {
    const state = stateAt(point);
    return state < 0 ? {} : { tap: () => goToState(graph, state) };
  };
  return (
    <Viewport
      camera={camera}
      box={picture.box}
      label={text().graph}
      onPress={press}
      onHover={(point) => setHovered(stateAt(point))}
    >
      {picture.steps.map((step, n) => (
        <Step key={n} step={step} lit={step.ends.includes(hovered)} />
      ))}
      {picture.states.map((state, n) => (
        <StateShape key={n} state={state} initial={n === 0} />
      ))}
    </Viewport>
  );
}

export function ReachabilityGraph({ graph }: { graph: Graph }) {
  const vectors = asVectors.value && hasVector(net.value);
  const write = (counts: Counts) =>
    vectors ? writeVector(net.value, new Map(Object.entries(counts))) : sumIn(net.value, counts);
  const names = JSON.stringify(nodesOf(net.value).map(({ id }) => shortName(net.value, id)));
  const answer = useAnswer(
    () => pictureOf(net.value, graph, write),
    [graph, vectors, names, text()],
  );
  return (
    <div class="canvas graph">
      <Await answer={answer}>{(picture) => <Picture graph={graph} picture={picture} />}</Await>
    </div>
  );
}
