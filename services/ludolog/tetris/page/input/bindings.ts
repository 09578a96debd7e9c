/** Which keys do what. Keys are known by their place on the keyboard, whatever its layout. */

import { signal } from '@preact/signals';
import * as v from 'valibot';
import { roaming } from '@webclient/shell/roaming';
import { stored } from '@webclient/shell/stored';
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
  undo: keys('Backspace', 'KeyU'),
};

export type Action = keyof typeof USUAL;
export const ACTIONS = Object.keys(USUAL) as Action[];

export const bindings = roaming('tetris.keys', 1, USUAL);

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

/** What is printed on each key. Only some browsers tell, and none does over plain HTTP. */
const layout = signal<ReadonlyMap<string, string>>(new Map());

/** The same, as far as presses of the game's own keys have told. */
const pressed = stored('tetris.legends', 1, {
  legends: v.fallback(v.record(v.string(), v.pipe(v.string(), v.maxLength(2))), {}),
});

interface LayoutAware {
  keyboard?: { getLayoutMap(): Promise<Map<string, string>> };
}

(navigator as LayoutAware).keyboard?.getLayoutMap().then(
  (told) => (layout.value = told),
  () => null,
);

export function learnLegend({ code, key, shiftKey, altKey }: KeyboardEvent): void {
  if (shiftKey || altKey || key.trim().length !== 1 || pressed.peek().legends[code] === key) return;
  pressed.change({ legends: { ...pressed.latest().legends, [code]: key } });
}

export function keyName(code: string): string {
  const named: Record<string, string | undefined> = text().keyNames;
  const learnt: Record<string, string | undefined> = pressed.value.legends;
  const legend = layout.value.get(code) ?? learnt[code];
  return named[code] ?? legend?.toUpperCase() ?? code.replace(/^(Key|Digit)/, '');
}
