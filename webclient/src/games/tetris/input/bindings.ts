/** Which keys do what. Keys are known by their place on the keyboard, whatever its layout. */

import { signal } from '@preact/signals';
import * as v from 'valibot';
import { stored } from '../../../shell/stored';
import { text } from '../text/text';

export const KEYS_PER_ACTION = 2;

const keys = (...usual: string[]) =>
  v.fallback(
    v.pipe(v.array(v.pipe(v.string(), v.maxLength(32))), v.maxLength(KEYS_PER_ACTION)),
    usual,
  );

const USUAL = {
  left: keys('ArrowLeft'),
  right: keys('ArrowRight'),
  softDrop: keys('ArrowDown'),
  hardDrop: keys('Space'),
  clockwise: keys('ArrowUp', 'KeyX'),
  anticlockwise: keys('KeyZ'),
  halfTurn: keys('KeyA'),
  hold: keys('KeyC', 'ShiftLeft'),
  preview: keys('KeyN'),
  grid: keys('KeyG'),
  pause: keys('Escape', 'KeyP'),
  restart: keys('KeyR'),
  random: keys('Digit1'),
  attackers: keys('Digit2'),
  weakest: keys('Digit3'),
  nextRival: keys('Digit4', 'KeyE'),
  previousRival: keys('KeyQ'),
  chat: keys('KeyT'),
};

export type Action = keyof typeof USUAL;
export const ACTIONS = Object.keys(USUAL) as Action[];

export const bindings = stored('tetris.keys', 1, USUAL);

export function actionOf(code: string): Action | undefined {
  return ACTIONS.find((action) => bindings.value[action].includes(code));
}

/** Gives a key to an action, and takes it from any other. Null empties the slot. */
export function bind(action: Action, slot: number, code: string | null): void {
  const before = bindings.value;
  const freed = ACTIONS.map(
    (other) => [other, before[other].filter((key) => key !== code)] as const,
  );
  const own = before[action].toSpliced(slot, 1, ...(code ? [code] : []));
  bindings.change({ ...Object.fromEntries(freed), [action]: [...new Set(own)] });
}

/** What is printed on each key, as far as the browser or the player's own presses have told. */
const legends = signal<Record<string, string | undefined>>({});

interface LayoutAware {
  keyboard?: { getLayoutMap(): Promise<Map<string, string>> };
}

(navigator as LayoutAware).keyboard?.getLayoutMap().then(
  (layout) => (legends.value = Object.fromEntries(layout)),
  () => null,
);

export function learnLegend({ code, key }: KeyboardEvent): void {
  if (key.trim().length === 1) legends.value = { ...legends.value, [code]: key };
}

export function keyName(code: string): string {
  const named: Record<string, string | undefined> = text().keyNames;
  return named[code] ?? legends.value[code]?.toUpperCase() ?? code.replace(/^(Key|Digit)/, '');
}
