/** A line that has been typed, on its way into the scorebook. */

import type { View } from '../../../wire';
import type { Mark, WrittenSlip } from '../../wire';
import type { Candidate } from './finder';
import type { Fault, SlipLine } from './line';

/** Why an entry waits for the corrector. */
export type Trouble =
  | { kind: Fault | 'nothing' | 'no_slip_yet' | 'other_rack' | 'other_top' | 'changed' | 'no_undo' }
  | { kind: 'unknown' | 'twice' }
  | { kind: 'no_match'; score: number }
  | { kind: 'where'; slip: WrittenSlip; places: Candidate[] }
  | { kind: 'misplaced'; slip: WrittenSlip; places: Candidate[]; error: unknown }
  | { kind: 'refused'; error: unknown };

export class Held extends Error {
  constructor(readonly trouble: Trouble) {
    super(trouble.kind);
  }
}

export type Task =
  | { type: 'read'; line: SlipLine; pick?: number }
  | { type: 'record'; slip: WrittenSlip }
  | { type: 'retract' }
  | { type: 'accept'; word: string }
  | { type: 'undo' };

/** What a move's slips are about. */
export interface Footing {
  rack: string;
  /** The earlier words and the move's rack. */
  position: string;
  top: string;
}

/** None for a move whose word is not placed. */
export function footingOf({ turns }: View, move: number): Footing | undefined {
  if (move > turns.length) return undefined;
  const words = turns.slice(0, move).map(({ placed }) => `${placed.word} ${placed.coord}`);
  const { rack } = turns[move - 1];
  return { rack, position: [...words.slice(0, -1), rack].join(), top: words[move - 1] };
}

export interface Entry {
  id: number;
  move: number;
  /** As it was when the line was typed, since the arbiter may take it back. */
  footing?: Footing;
  typed: string;
  /** What was typed, however far the task has come. */
  line?: SlipLine;
  tables: number[];
  task: Task;
  /** It is for those of its tables that turn out to have no slip. */
  isRest?: boolean;
  replaces?: boolean;
  /** The name under which its unknown table is to be added first. */
  newcomer?: string;
  state: 'waiting' | 'held' | 'done' | 'undone';
  trouble?: Trouble;
  /** Each table's mark before and after. */
  changes?: { table: number; before?: Mark; after?: Mark }[];
}

export const isUnsettled = ({ state }: Entry): boolean => state === 'waiting' || state === 'held';
