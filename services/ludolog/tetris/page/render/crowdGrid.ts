/** Fits thumbnails into a box. Unlike the rest of the layout, a grid is in device pixels. */

import { VISIBLE, WIDTH } from '../engine/well';

/** In CSS pixels. */
const LARGEST_CELL = 8;
const SMALLEST_NAMED_CELL = 5.5;
const CAPTION = 18;
/** Between two thumbnails, in cells. */
const GAP = 1.8;

export interface CrowdGrid {
  columns: number;
  rows: number;
  /** From one thumbnail to the next. */
  across: number;
  down: number;
  cell: number;
  gap: number;
  /** The height of the name under a thumbnail, or 0 if there is no room for one. */
  caption: number;
}

function fit(count: number, width: number, height: number, caption: number): CrowdGrid {
  const cellOf = (columns: number) =>
    Math.min(
      LARGEST_CELL * devicePixelRatio,
      width / columns / (WIDTH + GAP),
      (height / Math.ceil(count / columns) - caption) / (VISIBLE + GAP),
    );
  let columns = 1;
  for (let more = 2; more <= count; more++) if (cellOf(more) >= cellOf(columns)) columns = more;
  const best = Math.max(0.2, cellOf(columns));
  const rows = Math.ceil(count / columns);
  const gap = Math.max(2, 2 * Math.round((GAP * best) / 2));
  const cell = Math.max(1, Math.floor((WIDTH + GAP) * best) - gap) / WIDTH;
  const [across, down] = [
    Math.round(WIDTH * cell) + gap,
    Math.round(VISIBLE * cell) + gap + caption,
  ];
  return { columns: Math.ceil(count / rows), rows, across, down, cell, gap, caption };
}

/** The box is in CSS pixels. */
export function fitCrowd(count: number, width: number, height: number): CrowdGrid {
  const box = [width * devicePixelRatio, height * devicePixelRatio] as const;
  const named = fit(count, ...box, Math.round(CAPTION * devicePixelRatio));
  return named.cell >= SMALLEST_NAMED_CELL * devicePixelRatio ? named : fit(count, ...box, 0);
}

/** Of the thumbnails that may be picked, the one whose middle is nearest to a point. */
export function nearest(
  grid: CrowdGrid,
  pickable: number[],
  x: number,
  y: number,
): number | undefined {
  const { columns, across, down } = grid;
  const distance = (index: number) =>
    Math.hypot(x / across - (index % columns) - 0.5, y / down - Math.floor(index / columns) - 0.5);
  return pickable.toSorted((a, b) => distance(a) - distance(b)).at(0);
}
