/** One node or one arc of a drawing. */

import { isPlace, labelOf } from '../net/net';
import { hasTag, type Caption } from './captions';
import { arrowhead, beside, centreOf, pathOf, pointOn, toward } from './geometry';
import { PLACE_RADIUS, TRANSITION_RADIUS, type Figure, type Stroke } from './scene';

const MOST_DOTS = 5;
const RING_RADIUS = 5;
const ANCHORS = ['end', 'middle', 'start'] as const;

export const classes = (flags: Record<string, boolean | undefined>) =>
  Object.keys(flags)
    .filter((name) => flags[name])
    .join(' ');

function Tokens({ count }: { count: number }) {
  if (count > MOST_DOTS) {
    const size = Math.min(17, 58 / String(count).length);
    return (
      <text class="count" font-size={size}>
        {count}
      </text>
    );
  }
  const spread = count === 1 ? 0 : 5.5 + count;
  const dots = Array.from({ length: count }, (_, n) => (
    <circle
      key={n}
      class="token"
      cy={-spread}
      r={count === 1 ? 7 : 4.6}
      transform={`rotate(${(360 * (n + 0.5)) / count})`}
    />
  ));
  return <>{dots}</>;
}

interface NodeShapeProps {
  figure: Figure;
  tokens: number;
  enabled?: boolean;
  held?: boolean;
  selected?: boolean;
}

export function NodeShape({ figure, tokens, enabled, held, selected }: NodeShapeProps) {
  const { node, at, visitor } = figure;
  const place = isPlace(node);
  const marked = tokens > 0;
  const square = (half: number) => ({ x: -half, y: -half, width: 2 * half, height: 2 * half });
  return (
    <g
      class={classes({ node: true, place, transition: !place, marked, enabled, held, visitor })}
      data-id={node.id}
      transform={`translate(${at.x} ${at.y})`}
    >
      <title>{labelOf(node)}</title>
      {selected && <circle class="halo" r={PLACE_RADIUS + 9} />}
      {(enabled || held) && <rect class="ready" {...square(TRANSITION_RADIUS + 4.5)} rx={7} />}
      {place ? (
        <circle class="body" r={PLACE_RADIUS} />
      ) : (
        <rect class="body" {...square(TRANSITION_RADIUS)} rx={3} />
      )}
      {place ? <Tokens count={tokens} /> : hasTag(node) && <text class="tag">{node.id}</text>}
    </g>
  );
}

export function CaptionShape({ caption: { lines, asides, box, side } }: { caption: Caption }) {
  const x = [box.right, centreOf(box).x, box.left][side + 1];
  return (
    <text class="caption" text-anchor={ANCHORS[side + 1]}>
      {lines.map((line, n) => (
        <tspan
          key={n}
          class={classes({ faint: n >= lines.length - asides })}
          x={x}
          y={box.top + ((n + 0.5) * (box.bottom - box.top)) / lines.length}
        >
          {line}
        </tspan>
      ))}
    </text>
  );
}

export function ArcShape({ stroke, lit, faint }: { stroke: Stroke; lit: boolean; faint: boolean }) {
  const { arc, control, to } = stroke;
  const tip = toward(to, control, RING_RADIUS);
  const label = beside(pointOn(stroke, 0.45), pointOn(stroke, 0.55), 11);
  return (
    <g class={classes({ arc: true, lit, faint })}>
      <path class="line" d={pathOf({ ...stroke, to: tip })} />
      {arc.inhibitor ? (
        <circle class="ring" cx={tip.x} cy={tip.y} r={RING_RADIUS} />
      ) : (
        <path class="head" d={arrowhead(stroke)} />
      )}
      {arc.weight > 1 && (
        <text class="weight" {...label}>
          {arc.weight}
        </text>
      )}
    </g>
  );
}
