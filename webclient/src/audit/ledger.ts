/** Checks that an export's leaves are those that were signed, and that they extend the receipts. */

import { Discrepancy, insist } from './check';
import { parseCheckpoint, type Checkpoint } from './checkpoint';
import type { Contents, Header } from './contents';
import { hex } from './hashes';
import { includes, isPrefix, Tree } from './merkle';
import { attempt, type Report } from './report';
import { parseRestoration, type Restoration } from './restoration';
import { gameOf } from './sealing';
import { checkWitnesses, type Quorum } from './witnesses';

/** What the reader had before they saw the file. Any of the texts may be empty. */
export interface Trust {
  /** The key that the browser has pinned for this server, and the receipt that it keeps. */
  key: string;
  checkpoint: string;
  /** What the reader gave for this file, which must then fit it. */
  given?: { key: string; receipt: string };
  quorum?: Quorum;
}

interface History {
  header: Header;
  head: Checkpoint;
  restorations: Restoration[];
  /** In a whole export, the root at each size that a receipt has. */
  roots: Map<number, string>;
}

function signerOf(head: Checkpoint, header: Header, trust: Trust): Report['signer'] {
  if (trust.given?.key) {
    if (!head.isSignedBy(trust.given.key)) throw new Discrepancy('givenKey');
    return 'given';
  }
  if (head.isSignedBy(trust.key)) return 'pinned';
  if (head.isSignedBy(String(header.key))) return 'file';
  throw new Discrepancy('signature');
}

/** Why the history cannot be held against this receipt, if it cannot. */
function gapTo(receipt: Checkpoint, { head, restorations }: History): string | null {
  if (receipt.origin !== head.origin) {
    const cited = restorations.find(({ origin }) => origin === receipt.origin);
    if (!cited) return 'receiptOrigin';
    if (cited.size < receipt.size) return 'receiptRestored';
  }
  return receipt.size > head.size ? 'receiptLonger' : null;
}

/** Null for a part that has no proof for this receipt. */
function extendsReceipt(receipt: Checkpoint, { header, head, roots }: History): boolean | null {
  if (header.whole && receipt.size) return roots.get(receipt.size) === hex(receipt.root);
  const proof = header.consistency?.size === receipt.size ? header.consistency.proof : null;
  if (!proof && receipt.size > 0 && receipt.size < head.size) return null;
  return isPrefix(receipt, head, proof ?? []);
}

/** The browser's receipt moves on by itself, so a file that is older or foreign is no fault. */
function checkReceipt(
  whose: 'given' | 'kept',
  receipt: Checkpoint,
  history: History,
  report: Report,
): void {
  const gap = gapTo(receipt, history);
  if (gap && whose === 'given') throw new Discrepancy(gap);
  const holds = gap ? null : extendsReceipt(receipt, history);
  if (holds === false) throw new Discrepancy(whose === 'given' ? 'givenReceipt' : 'receipt');
  if (holds) report.extended.push(whose);
  else if (gap !== 'receiptOrigin') report.leftOut.receipts.push(whose);
}

function* checkLeaves(
  { leaves }: Contents,
  { head, roots }: History,
  receiptSizes: (number | undefined)[],
  report: Report,
): Generator<number, boolean> {
  const tree = new Tree();
  for (const { index, leaf, proof } of leaves) {
    const [cited, place] = [parseRestoration(leaf), { game: gameOf(leaf) }];
    if (report.whole && !attempt(report, place, () => insist('index', tree.size, index))) {
      return false;
    }
    if (cited) {
      const before = [index, report.whole ? hex(tree.root) : cited.root];
      attempt(report, {}, () => insist('restoration', before, [cited.size, cited.root]));
    }
    if (report.whole) {
      tree.add(leaf);
      if (receiptSizes.includes(tree.size)) roots.set(tree.size, hex(tree.root));
    } else {
      attempt(report, place, () => {
        if (!includes(head, index, leaf, proof ?? [])) throw new Discrepancy('inclusion');
      });
    }
    yield 0;
  }
  const [signed, found] = [head, tree].map(({ size, root }) => ({ size, root: hex(root) }));
  return !report.whole || attempt(report, {}, () => insist('root', signed, found));
}

export function* checkLedger(contents: Contents, trust: Trust, report: Report): Generator<number> {
  const { header, leaves } = contents;
  const head = parseCheckpoint(String(header?.checkpoint));
  if (!header || !head) {
    report.findings.push({ what: 'signature' });
    return;
  }
  report.whole = header.whole = header.whole === true;
  report.checkpoint = header.checkpoint;
  report.isFromHere = head.isSignedBy(trust.key);
  attempt(report, {}, () => (report.signer = signerOf(head, header, trust)));

  const restorations = leaves.flatMap(({ leaf }) => parseRestoration(leaf) ?? []);
  report.restorations = restorations.length;
  const history = { header, head, restorations, roots: new Map<number, string>() };
  const [kept, given] = [trust.checkpoint, trust.given?.receipt ?? ''].map(parseCheckpoint);
  if (!(yield* checkLeaves(contents, history, [kept?.size, given?.size], report))) return;

  if (kept) attempt(report, {}, () => checkReceipt('kept', kept, history, report));
  if (given?.isFalseFor(trust.given?.key || String(header.key))) {
    report.findings.push({ what: 'receiptSignature' });
  } else if (given) attempt(report, {}, () => checkReceipt('given', given, history, report));
  attempt(report, {}, () => checkWitnesses(contents, head, trust.quorum, report));
}
