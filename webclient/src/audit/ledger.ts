/** Checks an export's signature and its leaves. */

import type { SealedGame } from './chain';
import { Discrepancy, insist } from './check';
import { parseCheckpoint } from './checkpoint';
import type { Contents, Leaf } from './contents';
import { hex } from './hashes';
import { includes, Tree } from './merkle';
import { attempt, type Report } from './report';
import { parseRestoration } from './restoration';

const RULINGS = ['voided', 'unranked'];
const KEY_LEAF = /^(key|withdrawn) /;

/** What the reader had before they saw the file. Either may be empty. */
export interface Trust {
  key: string;
  checkpoint: string;
}

export function* checkLedger(
  { header, leaves }: Contents,
  trust: Trust,
  report: Report,
): Generator<number> {
  const head = parseCheckpoint(String(header?.checkpoint));
  if (!header || !head) {
    report.findings.push({ what: 'signature' });
    return;
  }
  report.whole = header.whole === true;
  if (head.isSignedBy(trust.key)) report.signer = 'trusted';
  else if (head.isSignedBy(String(header.key))) report.signer = 'file';
  else report.findings.push({ what: 'signature' });

  const receipt = parseCheckpoint(trust.checkpoint);
  const restorations = leaves.flatMap(({ leaf }) => parseRestoration(leaf) ?? []);
  const origins = new Set([head, ...restorations].map(({ origin }) => origin));
  report.restorations = restorations.length;
  const tree = new Tree();
  for (const { index, leaf, proof } of leaves) {
    const cited = parseRestoration(leaf);
    const place = cited || KEY_LEAF.test(leaf) ? {} : { game: leaf.split(' ')[1] };
    if (report.whole) {
      if (!attempt(report, place, () => insist('index', tree.size, index))) return;
      if (cited) {
        const before = [tree.size, hex(tree.root)];
        attempt(report, {}, () => insist('restoration', before, [cited.size, cited.root]));
      }
      tree.add(leaf);
      if (receipt?.size === tree.size && origins.has(receipt.origin)) {
        const compare = () => insist('receipt', hex(receipt.root), hex(tree.root));
        report.extendsReceipt = attempt(report, {}, compare);
      }
    } else {
      attempt(report, place, () => {
        if (!includes(head, index, leaf, proof ?? [])) throw new Discrepancy('inclusion');
      });
    }
    yield 0;
  }
  if (!report.whole) return;
  attempt(report, {}, () =>
    insist('root', [head.size, hex(head.root)], [tree.size, hex(tree.root)]),
  );
}

/** Matches each game in the file with its leaves. A log that never ends comes after its last. */
export function sealedGames(leaves: Leaf[], report: Report): SealedGame[] {
  const open = new Map<string, string>();
  const seen = new Set<string>();
  const reached = new Map<string, string[]>();
  const games: SealedGame[] = [];
  for (const { leaf, game } of leaves) {
    const [kind, id] = leaf.split(' ');
    if (!game && RULINGS.includes(kind)) report.struck.add(id);
    if (!game && (RULINGS.includes(kind) || KEY_LEAF.test(leaf) || parseRestoration(leaf)))
      continue;
    attempt(report, { game: id }, () => {
      if (kind === 'opened' && !seen.has(id) && !game) {
        seen.add(id);
        open.set(id, leaf);
        return;
      }
      const opened = open.get(id);
      if (!['ended', 'reached'].includes(kind) || !opened) throw new Discrepancy('sealing');
      const earlier = reached.get(id) ?? [];
      if (kind === 'reached' && !game) {
        earlier.push(leaf);
        reached.set(id, earlier);
        return;
      }
      open.delete(id);
      reached.delete(id);
      if (game?.id !== id || !game.records.length) throw new Discrepancy('missing');
      games.push({ id, records: game.records, opened, earlier, ended: leaf });
      insist('count', game.promised, game.records.length);
    });
  }
  // A part holds no game that is still running.
  for (const game of open.keys()) {
    if (report.whole && !reached.has(game)) report.unended.push(game);
    else report.findings.push({ game, what: 'missing' });
  }
  return games;
}
