import { sha256 } from '@noble/hashes/sha2.js';
import { concatBytes } from '@noble/hashes/utils.js';
import { readRecord, type Note } from '../api/exportFile';

function notesOf(stored: Uint8Array): Note[] {
  try {
    return readRecord(stored).notes ?? [];
  } catch {
    return []; // The chain's check names such a record.
  }
}

/** The seed that a game draws from: the server's, with the players' contributions mixed in. */
export function mixedSeed(seed: Uint8Array, records: Uint8Array[]): Uint8Array {
  const signers: string[] = [];
  const contributions = new Map<string, Uint8Array>();
  for (const note of records.flatMap(notesOf)) {
    if (note[0] === 'key') signers.push(note[1]);
    if (note[0] === 'contribution') contributions.set(signers[note[1]], note[3]);
  }
  const parts = [...contributions].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, value]) => value);
  return parts.length ? sha256(concatBytes(seed, ...parts)) : seed;
}
