import type { Tagged } from '../api/types';

/** A game's own part of an audit. It touches no DOM. */
export interface Check<Event extends Tagged = never> {
  /** The versions of the rules that it knows. */
  rules: number[];
  /** Returns a function that takes each event in turn, and `insist`s on what must hold. */
  follow(seed: Uint8Array, rules?: number): (event: Event) => void;
}

export class Discrepancy extends Error {
  constructor(
    /** A key of the `findings` in a message catalogue. */
    readonly what: string,
    readonly expected?: string,
    readonly found?: string,
  ) {
    super(what);
  }
}

export function insist(what: string, expected: unknown, found: unknown): void {
  const [wanted, got] = [expected, found].map((value) => JSON.stringify(value ?? null));
  if (wanted !== got) throw new Discrepancy(what, wanted, got);
}
