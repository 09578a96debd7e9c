/** What a board reports as it plays. Notices feed checksums, sound and effects, never the rules. */

import type { Offset } from './pieces';
import type { ClearedRow } from './well';

export type Spin = 'none' | 'mini' | 'full';

export interface Settlement {
  cleared: ClearedRow[];
  spin: Spin;
  /** How many clears in a row this one makes. */
  combo: number;
  backToBack: boolean;
  perfect: boolean;
  /** Rows to send, after cancelling. */
  attack: number;
  /** Rows of garbage that came in. */
  entered: number;
}

export const NOTHING_SETTLED: Settlement = {
  cleared: [],
  spin: 'none',
  combo: 0,
  backToBack: false,
  perfect: false,
  attack: 0,
  entered: 0,
};

export interface Lock extends Settlement {
  type: 'lock';
  frame: number;
  checksum: number;
  shape: number;
  cells: Offset[];
  points: number;
  levelled: boolean;
}

export type Notice =
  | Lock
  | { type: 'shift' | 'turn' | 'hold' | 'toggle' }
  | { type: 'drop'; piece: number; cells: Offset[]; rows: number };
