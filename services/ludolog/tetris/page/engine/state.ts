/** A board as it travels in a view. */

export type Outcome = 'topped_out' | 'goal' | 'time' | 'left';

export interface Handling {
  das: number;
  arr: number;
  /** Times gravity, or 0 for instant. */
  soft_drop: number;
  das_cut?: number;
}

export interface BoardState {
  cells: string;
  [field: string]: unknown;
}

/** The value of `left_at` or `right_at` while that key is up. */
export const NOT_HELD = -1;
/** The value of `presses` for a piece that has been soft dropped. */
export const NOT_JUDGED = -1;

/** With the cells and what its rule set adds, these fields are the whole state of a board. */
export const SHARED_STATE = [
  ...['frame', 'outcome', 'score', 'rows', 'level', 'placed', 'drawn'],
  ...['piece', 'x', 'y', 'turn', 'kick', 'fall', 'lowest', 'rest', 'resets'],
  ...['left_at', 'right_at', 'direction', 'shift_at', 'shift_tenths', 'soft'],
  ...['presses', 'faults'],
];
