/** Finds positions for the nodes of a graph. */

import { boxAround } from '../drawing/geometry';
import { clutterOf } from './clutter';
import { inLayers } from './layers';
import { inRows } from './rows';
import type { Layout, Positions, Shape, Sketch } from './sketch';
import { bySprings } from './springs';

/** Past these, a layout takes too long, and its picture is no easier to read than a grid. */
const MOST = { layers: { shapes: 200, edges: 500 }, springs: { shapes: 800, edges: 4000 } };
const MOST_TRIES = 12;
/** Tries times nodes. */
const EFFORT = 600;
const GROUP_GAP = 200;
const PAGE_SHAPE = 1.5;

const fits = ({ shapes, edges }: Sketch, most: typeof MOST.layers) =>
  shapes.length <= most.shapes && edges.length <= most.edges;

/** Layers suit a workflow, and springs a net of cycles, so both are tried. */
function arrangeGroup(sketch: Sketch): Layout {
  if (!sketch.edges.length || !fits(sketch, MOST.springs)) return inRows(sketch);
  const tries = Math.min(MOST_TRIES, Math.ceil(EFFORT / sketch.shapes.length));
  const layouts = Array.from({ length: tries }, (_, seed) => bySprings(sketch, seed));
  if (fits(sketch, MOST.layers)) layouts.unshift(inLayers(sketch));
  const clutter = layouts.map((layout) => clutterOf(sketch, layout));
  return layouts[clutter.indexOf(Math.min(...clutter))];
}

function groupsOf(sketch: Sketch): Sketch[] {
  const groups = new Map<Shape['group'], Sketch>();
  const homes = new Map<string, Sketch>();
  for (const shape of sketch.shapes) {
    const group = groups.get(shape.group) ?? { ...sketch, shapes: [], edges: [] };
    group.shapes.push(shape);
    groups.set(shape.group, group);
    homes.set(shape.id, group);
  }
  for (const edge of sketch.edges) {
    const home = homes.get(edge.from);
    if (home === homes.get(edge.to)) home?.edges.push(edge);
  }
  return [...groups.values()];
}

/** Side by side, in as many rows as make a page. */
function shelved(groups: Positions[]): Positions {
  const boxes = groups.map((group) => boxAround([...group.values()], GROUP_GAP / 2));
  const area = boxes.reduce((sum, box) => sum + (box.right - box.left) * (box.bottom - box.top), 0);
  const positions: Positions = new Map();
  let [left, top, bottom] = [0, 0, 0];
  for (const [n, box] of boxes.entries()) {
    if (left > Math.sqrt(area * PAGE_SHAPE) - (box.right - box.left) / 2) [left, top] = [0, bottom];
    for (const [id, { x, y }] of groups[n])
      positions.set(id, { x: Math.round(left + x - box.left), y: Math.round(top + y - box.top) });
    left += box.right - box.left;
    bottom = Math.max(bottom, top + box.bottom - box.top);
  }
  return positions;
}

export function arrange(sketch: Sketch): Layout {
  if (sketch.of === 'markings') return inLayers(sketch);
  const groups = groupsOf(sketch).map((group) => arrangeGroup(group).positions);
  return { positions: shelved(groups), routes: [] };
}
