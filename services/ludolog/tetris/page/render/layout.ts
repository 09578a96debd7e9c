/** Chooses how large each board is drawn. The widths and heights, in cells, match field.css. */

const FULL = { width: 21.5, height: 25.2 };
const COMPACT = { width: 17.8, height: 24.6 };
const SMALL = { width: 11.8, height: 23.6 };
/** The free column under a compact field's hold. */
const NOOK = { width: 3.6, height: 15.5 };
const NAME_PIXELS = 20;
const MOST_NAMED_IN_NOOK = 2;
const COMPACT_BELOW_PIXELS = 600;
const LARGEST_CELL = 44;
/** Between the large board and the others, as a share of the width. */
const GAP = 0.03;

/** What the count of players takes, above or beside the thumbnails; see crowd.css. */
const TALLY = { width: 52, height: 84 };
/** Above a board, thumbnails get a pixel more for each, and what height the board cannot use. */
const STRIP = { least: 46, enough: 96, share: 0.26 };

/** The room for the thumbnails of a large room, in pixels. */
export interface CrowdBox {
  position: 'beside' | 'above';
  width: number;
  height: number;
}

export interface Layout {
  size: 'full' | 'compact';
  cell: number;
  /** A duel shows both boards as equals; a narrow screen tucks the rivals into the nook. */
  rivals: 'equal' | 'beside' | 'tucked';
  rivalCell: number;
  rivalColumns: number;
  crowd?: CrowdBox;
}

/** The largest cell within the limits that is whole in device pixels, so that tiles stay sharp. */
function cellWithin(...limits: number[]): number {
  const pixels = Math.floor(Math.min(LARGEST_CELL, ...limits) * devicePixelRatio);
  return Math.max(1, pixels) / devicePixelRatio;
}

function fitRivals(count: number, width: number, height: number, largest: number, name: number) {
  let best = { rivalCell: 0, rivalColumns: 1 };
  for (let rivalColumns = 1; rivalColumns <= count; rivalColumns++) {
    const down = (height / Math.ceil(count / rivalColumns) - name) / SMALL.height;
    const rivalCell = cellWithin(largest, down, width / rivalColumns / SMALL.width);
    if (rivalCell > best.rivalCell) best = { rivalCell, rivalColumns };
  }
  return best;
}

export function arrange(width: number, height: number, count: number): Layout {
  const size = width < COMPACT_BELOW_PIXELS ? 'compact' : 'full';
  const field = size === 'compact' ? COMPACT : FULL;
  const tallest = height / field.height;
  const shared = width * (1 - GAP);

  const halved = shared / 2 / field.width;
  if (size === 'full' && count === 1 && halved > 0.8 * tallest) {
    const cell = cellWithin(tallest, halved);
    return { size, cell, rivals: 'equal', rivalCell: cell, rivalColumns: 1 };
  }

  const cell = cellWithin(tallest, (width * (count && size === 'full' ? 0.62 : 1)) / field.width);
  const spare = shared - field.width * cell;
  const beside = fitRivals(count, spare, field.height * cell, 0.75 * cell, NAME_PIXELS);
  const name = count > MOST_NAMED_IN_NOOK ? 0 : NAME_PIXELS;
  const tucked = fitRivals(count, NOOK.width * cell, NOOK.height * cell, cell, name);
  return size === 'compact' && tucked.rivalCell >= beside.rivalCell
    ? { size, cell, rivals: 'tucked', ...tucked }
    : { size, cell, rivals: 'beside', ...beside };
}

/** One's own board in the middle with the crowd on one side; on an upright screen, under the crowd. */
export function arrangeLarge(width: number, height: number, count: number, crowd: number): Layout {
  if (width < height) {
    const across = width - TALLY.width;
    const spare = height - (width / COMPACT.width) * COMPACT.height;
    const needed = Math.min(STRIP.least + crowd, STRIP.enough);
    const strip = Math.min(Math.max(needed, spare), STRIP.share * height);
    const layout = arrange(width, height - strip, count);
    return { ...layout, crowd: { position: 'above', width: across, height: strip } };
  }
  const size = width < COMPACT_BELOW_PIXELS ? 'compact' : 'full';
  const field = size === 'compact' ? COMPACT : FULL;
  const cell = cellWithin(
    height / field.height,
    ((size === 'full' ? 0.5 : 0.58) * width) / field.width,
  );
  const side = (width * (1 - 2.5 * GAP) - field.width * cell) / 2;
  const tall = field.height * cell;
  return {
    ...{ size, cell, rivals: 'beside' },
    ...fitRivals(count, side, tall, 0.75 * cell, NAME_PIXELS),
    crowd: { position: 'beside', width: side, height: Math.max(tall, 0.9 * height) - TALLY.height },
  };
}
