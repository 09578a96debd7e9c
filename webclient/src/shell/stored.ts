/** Settings that live in the browser's storage. */

import { signal, type ReadonlySignal } from '@preact/signals';
import * as v from 'valibot';

export interface Stored<T> extends ReadonlySignal<T> {
  /** What is stored at this instant, which `value` shows only once another tab's news has come. */
  latest(): T;
  change(changes: Partial<T>): void;
  reset(): void;
}

export const wholeNumber = (least: number, most: number, usual: number) =>
  v.fallback(v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most)), usual);

/** Two servers under one host name share its storage, and differ only in their path. */
export const serverPath = (): string => new URL('.', document.baseURI).pathname;

const keyOf = (name: string) => `ludolog.${name}`;

function textOf(name: string): string | null {
  try {
    return localStorage.getItem(keyOf(name));
  } catch {
    return null;
  }
}

export const isStored = (name: string): boolean => textOf(name) !== null;

export function discard(name: string): void {
  if (isStored(name)) localStorage.removeItem(keyOf(name));
}

/**
 * A setting of the whole browser; shell/personal.ts has those of one account.
 *
 * Each field must have a fallback, so that junk in one costs only that one. What was stored under
 * another version of the format is not read at all.
 */
export function stored<Fields extends v.ObjectEntries>(
  name: string,
  version: number,
  fields: Fields,
) {
  const schema = v.object(fields);
  type Value = v.InferOutput<typeof schema>;

  function parse(text: string | null): Value {
    try {
      const saved = JSON.parse(text ?? '{}') as { version?: unknown };
      return v.parse(schema, saved.version === version ? saved : {});
    } catch {
      return v.parse(schema, {});
    }
  }

  let seen = textOf(name);
  const current = signal(parse(seen));

  function latest(): Value {
    const text = textOf(name);
    if (text !== seen) current.value = parse((seen = text));
    return current.peek();
  }

  function write(value: Value): void {
    try {
      const text = JSON.stringify({ version, ...value });
      localStorage.setItem(keyOf(name), text);
      seen = text;
    } catch {
      // Storage is full or forbidden; the setting still holds until the page closes.
    }
    current.value = value;
  }

  // A change made in another tab reaches a game that is open in this one.
  addEventListener('storage', latest);
  // A page that Back brings out of the browser's cache has heard nothing meanwhile.
  addEventListener('pageshow', latest);

  return Object.assign(current, {
    latest,
    change: (changes: Partial<Value>) => write({ ...latest(), ...changes }),
    reset: () => write(v.parse(schema, {})),
  }) as Stored<Value>;
}
