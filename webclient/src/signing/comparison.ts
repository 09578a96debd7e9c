/**
 * Holds a sealed log against what this browser knows at first hand.
 *
 * Only the server's own word makes a contradiction: a commitment, an accepted request or
 * contribution, its last call, a leaf. An input that was merely sent may have been refused or lost,
 * and one that was not sent from here may be another device's.
 */

import { decode } from '@msgpack/msgpack';
import { bytesToHex } from '@noble/hashes/utils.js';
import { readRecord } from '../api/exportFile';
import { commandsIn } from '../audit/encoding';
import type { Evidence } from './evidence';
import { linked, NO_DIGEST } from './statements';

export type Contradiction = 'commitment' | 'contribution' | 'request' | 'inputs' | 'resealed';

export interface Comparison {
  contradiction: { what: Contradiction; step?: number } | null;
  /** Whether this browser sent every input and signed request that the log has of the player's. */
  isAllMine: boolean;
  /** Requests in their name that are unsigned, and were not sent from here. */
  unknownRequests: number;
}

const bare = (text: string) =>
  text
    .normalize('NFKD')
    .replace(/[^\p{L}\p{N}?]/gu, '')
    .toUpperCase();

/** Whether a request can be the logged command, once defaults are added and its text is so spelt. */
function standsFor(sent: unknown, logged: unknown, spell = (text: string) => text): boolean {
  if (sent === null || sent === logged) return true;
  if (typeof sent === 'string') return typeof logged === 'string' && spell(sent) === spell(logged);
  if (typeof sent !== 'object' || typeof logged !== 'object' || !logged) return false;
  if (Array.isArray(sent) && sent.length !== (logged as unknown[]).length) return false;
  return Object.entries(sent).every(
    ([key, value]) => !(key in logged) || standsFor(value, logged[key as never], spell),
  );
}

/** Yields after each record, so that a large log leaves the page time to breathe. */
export function* compare(
  { records, leaf }: { records: Uint8Array[]; leaf: string },
  player: string,
  evidence: Evidence,
): Generator<void, Comparison> {
  const found: Comparison = { contradiction: null, isAllMine: true, unknownRequests: 0 };
  const contradict = (what: Contradiction, step?: number) =>
    (found.contradiction ??= { what, step });
  const awaited = new Map(evidence.requests.map(({ command_id, sent }) => [command_id, sent]));
  const inputs = { digest: NO_DIGEST, next: 0, firstUnknown: undefined as number | undefined };
  let hasContribution = !evidence.contribution;

  function takeInput(command: Uint8Array, step: number): void {
    inputs.digest = linked(inputs.digest, command);
    if (inputs.firstUnknown) return;
    const equals = (sent: Uint8Array) =>
      sent.length === command.length && sent.every((byte, index) => byte === command[index]);
    while (inputs.next < evidence.inputs.length) if (equals(evidence.inputs[inputs.next++])) return;
    inputs.firstUnknown = step;
    found.isAllMine = false;
  }

  function takeRequest(id: string, logged: unknown, isSigned: boolean, step: number): void {
    const sent = awaited.get(id);
    awaited.delete(id);
    if (sent && standsFor(decode(sent), logged)) return;
    if (!sent && !isSigned) return void found.unknownRequests++;
    found.isAllMine = false;
    // A game may tidy a request's text, and then plays it unsigned.
    if (sent && (isSigned || !standsFor(decode(sent), logged, bare))) contradict('request', step);
  }

  for (const stored of records) {
    const { number, version, opening, steps, command_id, notes = [] } = readRecord(stored);
    if (opening && evidence.commitment && bytesToHex(opening.commitment) !== evidence.commitment)
      contradict('commitment', 1);
    const isSigned = notes.some(([sort]) => sort === 'request');
    const packed = steps.some(([, actor]) => actor === player) ? commandsIn(stored) : [];
    for (const note of notes) {
      if (note[0] === 'contribution')
        hasContribution ||= bytesToHex(note[3]) === evidence.contribution;
    }
    for (const [index, [, actor, command]] of steps.entries()) {
      const [step, isLast] = [version - steps.length + index + 1, index === steps.length - 1];
      if (actor !== player) continue;
      if (isLast && command_id) takeRequest(bytesToHex(command_id), command, isSigned, step);
      else if (!isLast || number) takeInput(packed[index], step);
    }
    yield;
  }

  const { lastCall, sealed } = evidence;
  if (!hasContribution) contradict('contribution');
  if (awaited.size) contradict('request');
  if (lastCall && lastCall !== bytesToHex(inputs.digest)) contradict('inputs', inputs.firstUnknown);
  if (sealed && sealed.leaf !== leaf) contradict('resealed');
  return found;
}
