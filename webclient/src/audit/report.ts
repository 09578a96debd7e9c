import type { Summary } from '../api/exportFile';
import { Discrepancy, type BoardRule, type Particulars } from './check';
import type { ShownBoard } from './contents';

export interface Place {
  game?: string;
  record?: number;
  /** The game's version after the step that is wrong, or after the first that may be. */
  step?: number;
  board?: string;
  witness?: string;
}

export interface Finding extends Place, Particulars {
  what: string;
  expected?: string;
  found?: string;
}

/** How much of one player's part in a game their signatures cover. */
export interface Coverage {
  /** In hex. */
  keys: string[];
  contributed: boolean;
  commands: number;
  signedCommands: number;
  /** These two count key events. */
  inputs: number;
  signedInputs: number;
  /** The step of the first command that no signature covers. */
  firstUnsigned: number | null;
}

export interface FiledGame {
  id: string;
  /** As stored. They are decoded only when needed, so a large file stays small in memory. */
  records: Uint8Array[];
  /** Its last leaf. */
  sealed: { index: number; leaf: string; proof: Uint8Array[] | null };
  ruling?: 'voided' | 'unranked';
  /** Its last, if the records form a chain. */
  summary?: Summary;
  /** Whether contributions to the seed bear on it, as far as is known. */
  mixesSeed?: boolean;
  /** By player, if the chain and the signatures hold. */
  coverage?: Map<string, Coverage>;
}

export interface Witnessed {
  needed: number;
  /** Each witness that the reader asked for. `seen` is null if it has cosigned nothing here. */
  witnesses: { key: string; name: string; seen: { size: number; time: number } | null }[];
}

export interface RecomputedBoard extends Pick<ShownBoard, 'board' | 'entries'>, BoardRule {}

export interface Report {
  findings: Finding[];
  /** With the tournaments' own logs. */
  games: FiledGame[];
  whole: boolean;
  /** The file's own, as a signed note. */
  checkpoint: string;
  /** Whose key signed it: one that the reader gave, the browser's pinned one, or the file's own. */
  signer: 'given' | 'pinned' | 'file' | null;
  /** Whether the pinned key signed it, whichever was asked for. */
  isFromHere: boolean;
  /** The receipts that the file was found to extend. */
  extended: ('given' | 'kept')[];
  /** Null unless the reader asked for a quorum. */
  witnessed: Witnessed | null;
  /** The names under the checkpoint that are not the server's or those of the reader's witnesses. */
  otherCosigners: string[];
  /** Those that equal the server's. */
  boards: RecomputedBoard[];
  /** Games that opened and never ended. */
  unended: string[];
  /** Games that a ruling keeps off the leaderboards. */
  struck: Set<string>;
  /** How often the server was restored from a backup. */
  restorations: number;
  /** Games of a kind, or of a version of the rules, that this client does not know. */
  unchecked: string[];
  /** What else `ludolog verify` would have checked in this file. */
  leftOut: {
    /** A receipt that the file neither extends nor contradicts. */
    receipts: ('given' | 'kept')[];
    boards: string[];
    /** Signed requests that left a value to a default which the page does not know. */
    defaults: number;
    /** Games that the server ended as idle. */
    idle: number;
    /** Results that a log was credited with, whose games are not in this part. */
    credits: number;
  };
}

export const newReport = (): Report => ({
  findings: [],
  games: [],
  whole: false,
  checkpoint: '',
  signer: null,
  isFromHere: false,
  extended: [],
  witnessed: null,
  otherCosigners: [],
  boards: [],
  unended: [],
  struck: new Set(),
  restorations: 0,
  unchecked: [],
  leftOut: { receipts: [], boards: [], defaults: 0, idle: 0, credits: 0 },
});

/**
 * Runs a check and notes what it finds. Data so odd that the check trips over it is a finding.
 * The work may move `place` on as it goes.
 */
export function attempt(report: Report, place: Place, work: () => void): boolean {
  try {
    work();
    return true;
  } catch (error) {
    const { what, expected, found, particulars } =
      error instanceof Discrepancy ? error : new Discrepancy('form');
    report.findings.push({ ...place, ...particulars, what, expected, found });
    return false;
  }
}
