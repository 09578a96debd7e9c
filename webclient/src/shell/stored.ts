/** Settings that live in the browser's storage. */

import { signal, type ReadonlySignal } from '@preact/signals';
import * as v from 'valibot';

export interface Stored<T> extends ReadonlySignal<T> {
  change(changes: Partial<T>): void;
  reset(): void;
}

export const wholeNumber = (least: number, most: number, usual: number) =>
  v.fallback(v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most)), usual);

/**
 * Each field must have a fallback, so that junk in one costs only that one. What was stored under
 * another version of the format is not read at all.
 */
export function stored<Fields extends v.ObjectEntries>(
  name: string,
  version: number,
  fields: Fields,
) {
  const key = `ludolog.${name}`;
  const schema = v.object(fields);
  type Value = v.InferOutput<typeof schema>;

  function read(): Value {
    try {
      const saved = JSON.parse(localStorage.getItem(key) ?? '{}') as { version?: unknown };
      return v.parse(schema, saved.version === version ? saved : {});
    } catch {
      return v.parse(schema, {});
    }
  }

  const current = signal(read());

  function write(value: Value): void {
    current.value = value;
    try {
      localStorage.setItem(key, JSON.stringify({ version, ...value }));
    } catch {
      // Storage is full or forbidden; the setting still holds until the page closes.
    }
  }

  // A change made in another tab reaches a game that is open in this one.
  addEventListener('storage', (event) => {
    if (event.key === key) current.value = read();
  });

  return Object.assign(current, {
    change: (changes: Partial<Value>) => write({ ...current.peek(), ...changes }),
    reset: () => write(v.parse(schema, {})),
  }) as Stored<Value>;
}
