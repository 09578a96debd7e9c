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
import { boxAround, centreOf } from '../drawing/geometry';
import { drawnAt, figureAt } from '../drawing/scene';
import { layOut } from '../layout/layOut';
import { sketchOf } from '../layout/sketch';
import { copyNodes } from '../net/copying';
import { addNode, moveNodes, nextId, removeNodes, setWeight } from '../net/editing';
import { nodesById, nodesOf, type Kind, type Point } from '../net/net';

export const GRID = 10;
const ROOM = 70;
const MOST_TRIES = 400;
const GOLDEN_ANGLE = 2.4;

export const layingOut = signal(false);

/** The position that is drawn at the nearest point of the grid. */
function snapped({ x, y }: Point): Point {
  const snap = (length: number) => (Math.round(length / GRID) * GRID) / (net.value.spread ?? 1);
  return { x: snap(x), y: snap(y) };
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

/** The copies stand to the right of the originals, and are selected so as to be dragged. */
export function duplicateSelection(): void {
  const [before, ids] = [net.value, selectedNodes.value];
  if (!ids.length) return;
  const spots = ids.flatMap((id) => nodesById(before).get(id)?.position ?? []);
  const { left, right } = boxAround(spots);
  const shift = right - left + snapped({ x: 1.5 * ROOM, y: 0 }).x;
  if (!edit((old) => copyNodes(old, ids, shift))) return;
  select(nodesOf(net.value).flatMap(({ id }) => (nodesById(before).has(id) ? [] : id)));
  if (scene.value.box.right > camera.sight.right) camera.fit(scene.value.box);
}

/** Returns a function that puts the nodes so far from where they are now. */
export function mover(ids: string[]): (by: Point) => void {
  const starts = ids.flatMap((id) => nodesById(net.value).get(id) ?? []);
  return (by) => {
    const moved = starts.map((node) => {
      const { x, y } = drawnAt(net.value, node);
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
  edit((old) => ({ ...moveNodes(old, positions), spread: 1 }));
  camera.fit(scene.value.box);
}
