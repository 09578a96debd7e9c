import type { Step, Summary } from '../api/exportFile';
import type { Tagged } from '../api/types';

/** Takes each event of a log in turn, and `insist`s on what must hold. */
export interface Follower<Event> {
  (event: Event): void;
  /** Hears of each step before its events, which it can hold against the command. */
  begin?(step: Step): void;
  /** After the step's last event. */
  end?(): void;
  /** What the game's summary must be by now. */
  summary?(): Summary;
}

/** What the check of signatures must know of a game's commands; see docs/signatures.md. */
export interface Conventions {
  /** False if the seed takes no contribution at all. */
  mixesSeed?: boolean;
  /** Whether this event shows that nothing is drawn from the seed, whoever has contributed. */
  ignoresSeed?(event: Tagged): boolean;
  /** Whether the seed takes no contribution after this event. */
  closesSeed?(event: Tagged): boolean;
  /** How many key events an input carries. Null for a command that only a request can bring. */
  keyEvents?(command: Tagged): number | null;
  /** The types of request that the server may send in a player's name. */
  onBehalf?: string[];
  /** For each type of request whose defaults it knows, those that are not nil. */
  defaults?: Record<string, object>;
}

export interface BoardRule {
  unit: 'points' | 'tenths' | 'ms' | 'percent' | 'wins' | 'rating';
  /** Whether a player needs a win to be listed. */
  winnersOnly?: boolean;
}

/**
 * A game's own part of an audit. It touches no DOM. What it leaves out, the game says in the
 * `checkLimits` of its words.
 */
export interface Check<Event extends Tagged = never> extends Conventions {
  /** The versions of the rules that it knows. */
  rules: number[];
  /** The seed has the players' contributions mixed in. */
  follow(seed: Uint8Array, rules?: number): Follower<Event>;
  /** Its leaderboards, by name. */
  boards?: Record<string, BoardRule>;
  /** A game's result by its last summary, if another log may be credited with it. */
  resultOf?(summary: Summary): object | null;
  /** The result of another game with which an event credits this log. */
  creditIn?(event: Event): { game: string; result: object } | null;
}

export interface Particulars {
  /** The path to the one value that differs. */
  field?: string;
  step?: number;
  /** In whose name something was forged. */
  player?: string;
}

export class Discrepancy extends Error {
  particulars: Particulars = {};

  constructor(
    /** A key of the `findings` in a message catalogue. */
    readonly what: string,
    readonly expected?: string,
    readonly found?: string,
  ) {
    super(what);
  }

  with(particulars: Particulars): this {
    Object.assign(this.particulars, particulars);
    return this;
  }
}

/** A list of so few plain values says more whole than by one of them. */
const SHORT_LIST = 4;

export const isMap = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const written = (value: unknown) => JSON.stringify(value ?? null);

type Difference = [path: string, expected: unknown, found: unknown];

function partsOf(expected: unknown, found: unknown): Difference[] | null {
  if (isMap(expected) && isMap(found)) {
    const keys = new Set([...Object.keys(expected), ...Object.keys(found)]);
    return [...keys].map((key) => [`.${key}`, expected[key], found[key]]);
  }
  if (!Array.isArray(expected) || !Array.isArray(found)) return null;
  const length = Math.max(expected.length, found.length);
  if (length <= SHORT_LIST && !expected.some(isMap)) return null;
  return Array.from({ length }, (_, index) => [`[${index}]`, expected[index], found[index]]);
}

/** The order of a map's keys does not count, and a key that is missing is nil. */
function firstDifference([path, expected, found]: Difference): Difference | null {
  if (expected === found || written(expected) === written(found)) return null;
  const parts = partsOf(expected, found);
  if (!parts) return [path, expected, found];
  for (const [name, ...values] of parts) {
    const difference = firstDifference([path + name, ...values]);
    if (difference) return difference;
  }
  return null;
}

/** Throws a Discrepancy that shows only the first value that differs. */
export function insist(what: string, expected: unknown, found: unknown, about?: Particulars): void {
  const difference = firstDifference(['', expected, found]);
  if (!difference) return;
  const [path, wanted, got] = difference;
  const field = path.replace(/^\./, '') || undefined;
  throw new Discrepancy(what, written(wanted), written(got)).with({ field, ...about });
}
