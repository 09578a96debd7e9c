/** What a press on the canvas does, with each tool and during a run. */

import { signal } from '@preact/signals';
import { camera, edit, goToNode, mode, scene, select, selectedNodes, viewPart } from '../desk/desk';
import { complain } from '../desk/notice';
import { between, boxAround, holds, type Box } from '../drawing/geometry';
import type { Grip, Press } from '../drawing/pointers';
import { figureAt, strokeAt, type Figure } from '../drawing/scene';
import { addArc } from '../net/editing';
import { isPlace, kindOf, type Kind, type Point } from '../net/net';
import { stopAndFire } from '../running/runner';
import { text } from '../text/text';
import { addNodeAt, mover } from './actions';
import { readTokens } from './readings';

const SLACK_PIXELS = 8;

/** Each with its key. */
export const TOOLS = {
  pointer: 'v',
  place: 'p',
  transition: 't',
  arc: 'a',
  inhibitor: 'i',
  token: 'm',
};
export type Tool = keyof typeof TOOLS;

export const tool = signal<Tool>('pointer');
/** An arc that has its start, and waits for its end. */
export const looseArc = signal<{ from: Figure; to: Point } | null>(null);
export const lasso = signal<Box | null>(null);

export function takeTool(name: Tool): void {
  tool.value = name;
  looseArc.value = null;
}

const figureUnder = (point: Point) => figureAt(scene.value, point, SLACK_PIXELS / camera.scale);

function pick({ node, visitor }: Figure, adding: boolean): void {
  const others = selectedNodes.value.filter((id) => id !== node.id);
  if (visitor) goToNode(node.id);
  else if (!adding) select([node.id]);
  else select(selectedNodes.value.includes(node.id) ? others : [...others, node.id]);
}

function dragging({ node, visitor }: Figure, start: Point): Grip {
  if (visitor) return {};
  const move = mover(selectedNodes.value.includes(node.id) ? selectedNodes.value : [node.id]);
  return { drag: ({ x, y }) => move({ x: x - start.x, y: y - start.y }) };
}

function lassoing(start: Point): Grip {
  return {
    drag: (point) => (lasso.value = boxAround([start, point])),
    drop(point) {
      const box = boxAround([start, point]);
      const caught = scene.value.figures.filter(({ at, visitor }) => !visitor && holds(box, at));
      select(caught.map(({ node }) => node.id));
      lasso.value = null;
    },
    cancel: () => (lasso.value = null),
  };
}

function pointing(point: Point, figure: Figure | undefined, shifted: boolean): Grip {
  if (figure) return { ...dragging(figure, point), tap: () => pick(figure, shifted) };
  // From too far to read the names, a click is a wish to come closer.
  const frame = !camera.legible && scene.value.frames.find(({ box }) => holds(box, point));
  const tap = () =>
    frame
      ? viewPart(frame.part)
      : select([], strokeAt(scene.value, point, SLACK_PIXELS / camera.scale)?.arc);
  return shifted ? { ...lassoing(point), tap } : { tap };
}

/** An arc that ends on nothing gets a new node, and one between two of a kind gets one half way. */
function endArc(start: string, point: Point): void {
  // An undo may have taken the node away since the arc was begun.
  const from = scene.value.figures.find(({ node }) => node.id === start);
  const to = figureUnder(point);
  looseArc.value = null;
  if (!from || from === to) return;
  const inhibitor = tool.value === 'inhibitor';
  const other: Kind = isPlace(from.node) ? 'transition' : 'place';
  const gesture = {};
  const join = (source: string, target: string) =>
    edit((old) => addArc(old, { source, target, inhibitor }), gesture);
  if (inhibitor && (!isPlace(from.node) || (to && isPlace(to.node)))) {
    complain(text().inhibitorWay);
  } else if (to && kindOf(to.node) === other) {
    if (join(start, to.node.id)) select([], { source: start, target: to.node.id, inhibitor });
  } else {
    const added = addNodeAt(other, to ? between(from.at, to.at) : point, gesture);
    if (added && join(start, added) && to) join(added, to.node.id);
  }
}

function connecting(point: Point, figure: Figure | undefined): Grip {
  const loose = looseArc.value;
  if (loose && !figure) return { tap: () => endArc(loose.from.node.id, point) };
  if (!figure) return pointing(point, figure, false);
  const stretch = (to: Point) => (looseArc.value = { from: figure, to });
  return {
    tap: () => (loose ? endArc(loose.from.node.id, point) : stretch(point)),
    drag: stretch,
    drop: (to) => endArc(figure.node.id, to),
    cancel: () => (looseArc.value = null),
  };
}

function giveToken({ node }: Figure, count: number): void {
  select([node.id]);
  if (!isPlace(node) || node.tokens + count < 0) return;
  const reading = readTokens(node, String(node.tokens + count));
  if (typeof reading === 'string') complain(reading);
  else edit(reading);
}

export const pressCanvas: Press = (point, { shiftKey }) => {
  const figure = figureUnder(point);
  const usual = pointing(point, figure, shiftKey);
  const held = tool.value;
  if (mode.value === 'run') {
    const fires = figure && !isPlace(figure.node) && !shiftKey;
    return fires ? { ...usual, tap: () => stopAndFire(figure.node.id) } : usual;
  }
  camera.hold();
  if (held === 'arc' || held === 'inhibitor') return connecting(point, figure);
  if (held === 'token' && figure)
    return { ...usual, tap: () => giveToken(figure, shiftKey ? -1 : 1) };
  if ((held === 'place' || held === 'transition') && !figure)
    return { tap: () => addNodeAt(held, point) };
  return usual;
};
