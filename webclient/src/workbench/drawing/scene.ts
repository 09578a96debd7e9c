/** Where everything in the picture of a net, or of one part of it, goes. */

import { isPlace, nodesOf, type Arc, type Net, type NetNode, type Point } from '../net/net';
import { partOf, partsOf } from '../net/parts';
import { mergedArcs, weightOf } from '../net/wiring';
import {
  beside,
  boxAround,
  clamp,
  distance,
  grown,
  holds,
  ORIGIN,
  pointsOn,
  toward,
  type Box,
  type Curve,
} from './geometry';

export const PLACE_RADIUS = 20;
export const TRANSITION_RADIUS = 16;
/** Up to this many nodes and arcs, arcs go round nodes and names keep out of the way. */
const MOST_TIDIED = 700;
const DETOURS = [0, 60, -60, 110, -110];
const TWIN_BEND = 26;
const CLEARANCE = 27;
const FRAME_MARGIN = 62;
const VISITOR_DISTANCE = 120;

export interface Figure {
  node: NetNode;
  at: Point;
  /** It belongs to another part, and is drawn near this one rather than where it is. */
  visitor: boolean;
}

export interface Stroke extends Curve {
  arc: Arc;
  box: Box;
}

export interface Scene {
  figures: Figure[];
  strokes: Stroke[];
  frames: { part: string; box: Box }[];
  box: Box;
  tidy: boolean;
}

export function drawnAt({ spread = 1 }: Net, { position }: NetNode): Point {
  return position ? { x: position.x * spread, y: position.y * spread } : ORIGIN;
}

function boxOfPart(net: Net, part: string): Box {
  return boxAround(
    nodesOf(net).flatMap((node) => (node.part === part ? [drawnAt(net, node)] : [])),
  );
}

function figuresOf(net: Net, part: string | null): Figure[] {
  const near = part === null ? null : grown(boxOfPart(net, part), VISITOR_DISTANCE);
  return nodesOf(net).map((node) => {
    const { x, y } = drawnAt(net, node);
    if (!near || node.part === part) return { node, at: { x, y }, visitor: false };
    const at = { x: clamp(x, near.left, near.right), y: clamp(y, near.top, near.bottom) };
    return { node, at, visitor: true };
  });
}

function edgeOf({ node, at }: Figure, facing: Point): Point {
  if (isPlace(node)) return toward(at, facing, PLACE_RADIUS + 1);
  const reach = Math.max(Math.abs(facing.x - at.x), Math.abs(facing.y - at.y)) || 1;
  return toward(at, facing, ((TRANSITION_RADIUS + 1) * distance(at, facing)) / reach);
}

function curveBetween(source: Figure, target: Figure, bend: number): Curve {
  const control = beside(source.at, target.at, bend);
  return { from: edgeOf(source, control), control, to: edgeOf(target, control) };
}

/** Arcs that share their two nodes bend apart. */
function bendAmongTwins(net: Net, { source, target, inhibitor }: Arc): number {
  const has = (ends: Omit<Arc, 'weight'>) => weightOf(net, ends) > 0;
  const opposed = [false, true].some((kind) =>
    has({ source: target, target: source, inhibitor: kind }),
  );
  const doubled = has({ source, target, inhibitor: !inhibitor });
  if (doubled && inhibitor) return 3 * TWIN_BEND;
  return opposed ? TWIN_BEND : 0;
}

function clearCurve(source: Figure, target: Figure, bend: number, figures: Figure[]): Curve {
  const reach = boxAround([source.at, target.at], 3 * CLEARANCE);
  const near = figures.filter((one) => one !== source && one !== target && holds(reach, one.at));
  const isClear = (curve: Curve) =>
    pointsOn(curve, 12).every((point) => near.every(({ at }) => distance(at, point) > CLEARANCE));
  // A twin that swerved to the other side would lie on its opposite.
  const detours = DETOURS.filter((detour) => !bend || detour >= 0);
  const curves = detours.map((detour) => curveBetween(source, target, bend + detour));
  return curves.find(isClear) ?? curves[0];
}

export function sceneOf(whole: Net, part: string | null): Scene {
  const net = partOf(whole, part);
  const figures = figuresOf(net, part);
  const arcs = mergedArcs(net);
  const tidy = figures.length + arcs.length <= MOST_TIDIED;
  const byId = new Map(figures.map((figure) => [figure.node.id, figure]));
  const strokes = arcs.map((arc) => {
    const [source, target] = [arc.source, arc.target].map((id) => byId.get(id) as Figure);
    const bend = bendAmongTwins(net, arc);
    const curve = tidy
      ? clearCurve(source, target, bend, figures)
      : curveBetween(source, target, bend);
    return { ...curve, arc, box: boxAround([curve.from, curve.control, curve.to]) };
  });
  const framed = part === null && tidy ? partsOf(net) : [];
  const frames = framed.map((name) => ({
    part: name,
    box: grown(boxOfPart(net, name), FRAME_MARGIN),
  }));
  const box = boxAround(
    figures.map(({ at }) => at),
    FRAME_MARGIN + (frames.length ? 70 : 16),
  );
  return { figures, strokes, frames, box, tidy };
}

export function figureAt({ figures }: Scene, point: Point, slack: number): Figure | undefined {
  const near = figures.filter(({ at }) => distance(at, point) <= PLACE_RADIUS + slack);
  return near.reverse().sort((a, b) => distance(a.at, point) - distance(b.at, point))[0];
}

export function strokeAt({ strokes }: Scene, point: Point, slack: number): Stroke | undefined {
  const gapTo = (stroke: Stroke) =>
    Math.min(...pointsOn(stroke, slack).map((on) => distance(on, point)));
  const near = strokes
    .filter(({ box }) => holds(grown(box, slack), point))
    .map((stroke) => ({ stroke, gap: gapTo(stroke) }))
    .filter(({ gap }) => gap <= slack);
  return near.sort((a, b) => a.gap - b.gap)[0]?.stroke;
}
