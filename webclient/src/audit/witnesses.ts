/** Checks an export's cosignatures against the reader's quorum; see docs/witnesses.md. */

import { Discrepancy } from './check';
import { parseCheckpoint, parseKey, type Checkpoint, type Key } from './checkpoint';
import type { Contents } from './contents';
import { isPrefix } from './merkle';
import { attempt, type Report, type Witnessed } from './report';
import { gameOf } from './sealing';

export const MOST_WITNESSES = 32;

export interface Quorum {
  /** Their keys, as text. */
  witnesses: string[];
  needed: number;
}

interface Cosigned {
  note: Checkpoint;
  proof: Uint8Array[];
}

type Seen = Witnessed['witnesses'][number]['seen'];

/** The longest checkpoint that this witness has cosigned. */
function seenBy(witness: Key, cosigned: Cosigned[], head: Checkpoint): Seen {
  let seen: Seen = null;
  for (const { note, proof } of cosigned) {
    for (const time of note.cosignedAt(witness)) {
      if (time === null) throw new Discrepancy('cosignature');
      if (note.origin !== head.origin || !isPrefix(note, head, proof)) {
        throw new Discrepancy('fork');
      }
      if (!seen || note.size > seen.size) seen = { size: note.size, time };
    }
  }
  return seen;
}

export function checkWitnesses(
  { header, leaves }: Contents,
  head: Checkpoint,
  quorum: Quorum | undefined,
  report: Report,
): void {
  const offered = header?.cosigned ?? [];
  if (offered.length > MOST_WITNESSES) throw new Discrepancy('form');
  const cosigned = offered.flatMap(({ checkpoint, proof }) => {
    const note = parseCheckpoint(checkpoint);
    return note ? [{ note, proof }] : [];
  });
  const witnesses = (quorum?.witnesses ?? []).map((key) => {
    const witness = parseKey(key, 'witness');
    const row = { key, name: witness?.name ?? key, seen: null as Seen };
    if (witness) {
      attempt(report, { witness: row.name }, () => (row.seen = seenBy(witness, cosigned, head)));
    }
    return row;
  });
  const named = new Set(cosigned.flatMap(({ note }) => note.cosigners));
  for (const { name } of witnesses) named.delete(name);
  report.otherCosigners = [...named].slice(0, MOST_WITNESSES);
  if (!quorum || !witnesses.length) return;

  const { needed } = quorum;
  report.witnessed = { needed, witnesses };
  const sizes = witnesses.flatMap(({ seen }) => seen?.size ?? []).sort((a, b) => b - a);
  if (sizes.length < needed) throw new Discrepancy('quorum', `${needed}`, `${sizes.length}`);
  const beyond = leaves.filter(
    ({ index, leaf }) => index >= sizes[needed - 1] && !leaf.startsWith('opened '),
  );
  for (const game of new Set(beyond.map(({ leaf }) => gameOf(leaf)))) {
    if (game) report.findings.push({ game, what: 'beyond' });
  }
}
