import { Discrepancy } from './check';

export interface Place {
  game?: string;
  record?: number;
}

export interface Finding extends Place {
  what: string;
  expected?: string;
  found?: string;
}

export interface FiledGame {
  id: string;
  /** As stored. They are decoded only when needed, so a large file stays small in memory. */
  records: Uint8Array[];
}

export interface Report {
  findings: Finding[];
  /** With the tournaments' own logs. */
  games: FiledGame[];
  whole: boolean;
  /** Whose key signed the checkpoint: the one that the reader trusts, or only the file's own. */
  signer: 'trusted' | 'file' | null;
  /** Whether the file was found to extend the reader's receipt. */
  extendsReceipt: boolean;
  /** Games that opened and never ended. */
  unended: string[];
  /** Games that a ruling keeps off the leaderboards. */
  struck: Set<string>;
  /** How often the server was restored from a backup. */
  restorations: number;
  /** Games of a kind, or of a version of the rules, that this client does not know. */
  unchecked: string[];
}

/** Runs a check and notes what it finds. Data so odd that the check trips over it is a finding. */
export function attempt(report: Report, place: Place, work: () => void): boolean {
  try {
    work();
    return true;
  } catch (error) {
    const { what, expected, found } =
      error instanceof Discrepancy ? error : new Discrepancy('form');
    report.findings.push({ ...place, what, expected, found });
    return false;
  }
}
