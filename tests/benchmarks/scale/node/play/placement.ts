/** Where a piece goes. It looks only at the skyline, which takes a few microseconds. */

import { CELLS, WIDTH, type Board } from '../engine';

export interface Placement {
  turn: number;
  x: number;
  clears: boolean;
}

const DISTINCT_TURNS = [2, 4, 4, 1, 2, 4, 2];
const SCANNED_ROWS = 24;
/** Below this, a stack with no holes keeps its right column open for a four-row clear. */
const SAFE_HEIGHT = 11;

const heights = new Int32Array(WIDTH);
const after = new Int32Array(WIDTH);
const filled = new Int32Array(SCANNED_ROWS + 4);

export function choose(board: Board): Placement {
  const saving = survey(board) === 0 && Math.max(...heights) < SAFE_HEIGHT;
  const best = { turn: 0, x: board.x, clears: false };
  let lowestCost = Infinity;
  for (let turn = 0; turn < DISTINCT_TURNS[board.shape]; turn++) {
    const cells = CELLS[board.shape][turn];
    const left = Math.min(cells[0][0], cells[1][0], cells[2][0], cells[3][0]);
    const right = Math.max(cells[0][0], cells[1][0], cells[2][0], cells[3][0]);
    for (let x = 0 - left; x + right < WIDTH; x++) {
      let y = -4;
      for (let n = 0; n < 4; n++) y = Math.max(y, heights[x + cells[n][0]] - cells[n][1]);
      for (let column = 0; column < WIDTH; column++) after[column] = heights[column];
      let holes = 0;
      let rows = 0;
      for (let n = 0; n < 4; n++) {
        const column = x + cells[n][0];
        const row = y + cells[n][1];
        holes += Math.min(2, row - after[column]);
        after[column] = row + 1;
        if (++filled[row] === WIDTH) rows++;
      }
      for (let n = 0; n < 4; n++) filled[y + cells[n][1]]--;
      // Chance breaks ties, or two players with the same pieces would mirror each other for ever.
      let cost = 22 * holes + 2 * (2 * y + cells[0][1] + cells[3][1]) + 2 * Math.random();
      cost += roughness(saving ? WIDTH - 1 : WIDTH);
      if (!saving) cost -= 8 * rows;
      else if (rows === 4) cost -= 100;
      else if (x + right === WIDTH - 1) cost += 25;
      if (cost >= lowestCost) continue;
      lowestCost = cost;
      best.turn = turn;
      best.x = x;
      best.clears = rows > 0;
    }
  }
  return best;
}

/** Notes the height of each column and the cells in each row; returns the number of holes. */
function survey(board: Board): number {
  let holes = 0;
  heights.fill(0);
  filled.fill(0);
  for (let y = 0; y < SCANNED_ROWS; y++) {
    const row = board.well.rows[y];
    for (let x = 0; x < WIDTH; x++) {
      if (!row[x]) continue;
      holes += y - heights[x];
      heights[x] = y + 1;
      filled[y]++;
    }
    if (!filled[y]) break;
  }
  return holes;
}

/** Steps between neighbours cost a little, and shafts that only an I can fill cost more. */
function roughness(columns: number): number {
  let cost = 0;
  for (let x = 0; x < columns; x++) {
    const left = x ? after[x - 1] : SCANNED_ROWS;
    const right = x + 1 < columns ? after[x + 1] : SCANNED_ROWS;
    const depth = Math.min(left, right) - after[x];
    if (x) cost += 2 * Math.abs(after[x] - left);
    if (depth > 1) cost += 3 * depth;
  }
  return cost;
}
