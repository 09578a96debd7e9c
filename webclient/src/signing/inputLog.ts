/**
 * A player's own account of their inputs in one game. No I/O.
 *
 * It takes every input that was sent for logged, until the server's trail says otherwise. It signs
 * only inputs that it has sent itself, and passes over any others.
 */

import { bytesToHex } from '@noble/hashes/utils.js';
import { linked, NO_DIGEST } from './statements';

const MOST_KEPT = 2048;

export interface Trail {
  start: number;
  digest: Uint8Array;
  inputs: Uint8Array[];
  /** Null in the last call, when the game has ended. */
  sent: number | null;
}

/** Inputs `first` to `end` − 1 are this client's own, and `digest` is that of all before `end`. */
export interface Run {
  first: number;
  end: number;
  digest: Uint8Array;
}

interface Sent {
  /** Among all that this client has sent. */
  number: number;
  command: Uint8Array;
}

interface Link extends Run {
  own: Sent | null;
}

/** For each of the logged inputs, the next of the sent ones that equals it. */
function pairUp(logged: string[], sent: string[]): (number | null)[] {
  let next = 0;
  return logged.map((input) => {
    const found = sent.indexOf(input, next);
    if (found < 0) return null;
    next = found + 1;
    return found;
  });
}

/**
 * Which sent input each logged one is. Inputs such as `resume` recur, so another client's can be
 * taken for one's own, at the cost of those between the two. Its inputs come before one's own after
 * a reload, and after them when it takes over, so both ends are tried.
 */
function recognise(inputs: Uint8Array[], own: Sent[]): (Sent | null)[] {
  const [logged, sent] = [inputs.map(bytesToHex), own.map(({ command }) => bytesToHex(command))];
  const forwards = pairUp(logged, sent).map((at) => (at === null ? null : own[at]));
  const backwards = pairUp(logged.reverse(), sent.reverse())
    .map((at) => (at === null ? null : own[own.length - 1 - at]))
    .reverse();
  return forwards.filter(Boolean).length > backwards.filter(Boolean).length ? forwards : backwards;
}

export class InputLog {
  sent = 0;
  /** The first stands for all inputs that came before the others. */
  private links: Link[] = [{ own: null, first: 0, end: 0, digest: NO_DIGEST }];

  /** What a signature of all so far would say. */
  get latest(): Run {
    return this.links[this.links.length - 1];
  }

  add(command: Uint8Array): void {
    this.link(command, { number: this.sent++, command });
    if (this.links.length > MOST_KEPT) this.links.splice(0, MOST_KEPT / 2);
  }

  /** Takes on what the server has logged. Returns the runs to sign now; the last ends the trail. */
  follow({ start, digest, inputs, sent }: Trail): Run[] {
    const hex = bytesToHex(digest);
    const at = this.links.findIndex((it) => it.end === start && bytesToHex(it.digest) === hex);
    const own = this.links.splice(at + 1).flatMap((link) => link.own ?? []);
    if (at < 0) this.links = [{ own: null, first: start, end: start, digest }];
    // Those that the server had heard, and that it lacks, were refused or lost.
    const wasHeard = ({ number }: Sent) => number < (sent ?? this.sent);
    const runs: Run[] = [];
    for (const [index, found] of recognise(inputs, own.filter(wasHeard)).entries()) {
      if (!found && this.latest.first < this.latest.end) runs.push(this.latest);
      this.link(inputs[index], found);
    }
    runs.push(this.latest);
    for (const each of own) if (!wasHeard(each)) this.link(each.command, each);
    return runs;
  }

  private link(command: Uint8Array, own: Sent | null): void {
    const { first, end, digest } = this.latest;
    const run = { first: own ? first : end + 1, end: end + 1, digest: linked(digest, command) };
    this.links.push({ own, ...run });
  }
}
