/** Chooses how large each board is drawn. The widths and heights, in cells, match field.css. */

const FULL = { width: 21.5, height: 26 };
const COMPACT = { width: 17.8, height: 24.8, side: 3.3, underHold: 15.5 };
const SMALL = { width: 11.8, height: 23.6, namePixels: 22 };
const COMPACT_BELOW_PIXELS = 600;
const LARGEST_CELL = 44;

export interface Layout {
  /** `compact` tucks the rivals into the main field, `duel` shows both in full. */
  kind: 'compact' | 'duel' | 'grid';
  cell: number;
  rivalCell: number;
  rivalColumns: number;
}

const whole = (...limits: number[]): number =>
  Math.max(1, Math.floor(Math.min(LARGEST_CELL, ...limits)));

function fitRivals(rivals: number, width: number, height: number, largest: number) {
  let best = { rivalCell: 1, rivalColumns: 1 };
  for (let rivalColumns = 1; rivalColumns <= rivals; rivalColumns++) {
    const rowHeight = height / Math.ceil(rivals / rivalColumns) - SMALL.namePixels;
    const across = width / rivalColumns / SMALL.width;
    const rivalCell = whole(largest, across, rowHeight / SMALL.height);
    if (rivalCell > best.rivalCell) best = { rivalCell, rivalColumns };
  }
  return best;
}

export function arrange(width: number, height: number, rivals: number): Layout {
  if (width < COMPACT_BELOW_PIXELS) {
    const cell = whole(width / COMPACT.width, height / COMPACT.height);
    // Tucked rivals are packed closer than those of a grid, and share no gap with the edge.
    const column = (COMPACT.side + 0.5) * cell;
    const names = rivals > 2 ? SMALL.namePixels * Math.ceil(rivals / 2) : 0;
    const room = COMPACT.underHold * cell + names;
    return { kind: 'compact', cell, ...fitRivals(rivals, column, room, cell) };
  }
  const tallest = height / FULL.height;
  const halved = width / 2 / (FULL.width + 0.5);
  if (rivals === 1 && halved > 0.8 * tallest) {
    const cell = whole(tallest, halved);
    return { kind: 'duel', cell, rivalCell: cell, rivalColumns: 1 };
  }
  const cell = whole(tallest, (width * (rivals ? 0.62 : 1)) / FULL.width);
  const spare = width - (FULL.width + 1) * cell;
  return { kind: 'grid', cell, ...fitRivals(rivals, spare, FULL.height * cell, 0.75 * cell) };
}
