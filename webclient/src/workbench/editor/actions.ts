/** Edits that more than one control asks for. */

import { signal } from '@preact/signals';
import {
  camera,
  edit,
  net,
  openings,
  part,
  scene,
  select,
  selectedArc,
  selectedNodes,
} from '../desk/desk';
import { centreOf } from '../drawing/geometry';
import { figureAt, positionOf } from '../drawing/scene';
import { layOut } from '../layout/layOut';
import { sketchOf } from '../layout/sketch';
import { addNode, moveNodes, nextId, removeNodes, setWeight } from '../net/editing';
import { nodesById, type Kind, type Point } from '../net/net';

export const GRID = 10;
const ROOM = 70;
const MOST_TRIES = 400;
const GOLDEN_ANGLE = 2.4;

export const layingOut = signal(false);

function snapped({ x, y }: Point): Point {
  return { x: Math.round(x / GRID) * GRID, y: Math.round(y / GRID) * GRID };
}

/** The new node's id, or null if the net is full. */
export function addNodeAt(kind: Kind, point: Point, gesture: object | null = null): string | null {
  const id = nextId(net.value, kind);
  if (!edit((old) => addNode(old, kind, snapped(point), part.value), gesture)) return null;
  select([id]);
  return id;
}

/** Looks in a spiral from the middle of the view. */
export function freeSpot(): Point {
  const { x, y } = centreOf(camera.sight);
  for (let n = 0; n < MOST_TRIES; n++) {
    const [radius, angle] = [(ROOM * Math.sqrt(n)) / 2, GOLDEN_ANGLE * n];
    const spot = { x: x + radius * Math.cos(angle), y: y + radius * Math.sin(angle) };
    if (!figureAt(scene.value, spot, ROOM)) return spot;
  }
  return { x, y: scene.value.box.bottom + ROOM };
}

export function deleteSelection(): void {
  const [nodes, arc] = [selectedNodes.value, selectedArc.value];
  if (arc) edit((old) => setWeight(old, arc, 0));
  else if (nodes.length) edit((old) => removeNodes(old, nodes));
  select([]);
}

/** Returns a function that puts the nodes so far from where they are now. */
export function mover(ids: string[]): (by: Point) => void {
  const starts = ids.flatMap((id) => nodesById(net.value).get(id) ?? []);
  return (by) => {
    const moved = starts.map((node) => {
      const { x, y } = positionOf(node);
      return [node.id, snapped({ x: x + by.x, y: y + by.y })] as const;
    });
    edit((old) => moveNodes(old, new Map(moved)), starts);
  };
}

export async function layOutNet(): Promise<void> {
  const opening = openings.value;
  layingOut.value = true;
  const { positions } = await layOut(sketchOf(net.value));
  layingOut.value = false;
  if (openings.value !== opening) return;
  edit((old) => moveNodes(old, positions));
  camera.fit(scene.value.box);
}
