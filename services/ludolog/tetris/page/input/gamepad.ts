import type { Action } from './bindings';
import type { Controls } from './controls';

/** By button number in the browsers' standard layout. */
const BUTTONS: Record<number, Action> = {
  0: 'anticlockwise',
  1: 'clockwise',
  2: 'preview',
  3: 'halfTurn',
  4: 'hold',
  5: 'hold',
  6: 'random',
  7: 'grid',
  8: 'restart',
  9: 'pause',
  12: 'hardDrop',
  13: 'softDrop',
  14: 'left',
  15: 'right',
};
const STICK_THRESHOLD = 0.6;

/** The right stick aims. Only its stronger direction counts, so a slanted push acts once. */
function aimOf([, , across = 0, downward = 0]: readonly number[]): Action | null {
  if (Math.hypot(across, downward) < STICK_THRESHOLD) return null;
  if (Math.abs(across) > Math.abs(downward)) return across > 0 ? 'nextRival' : 'previousRival';
  return downward > 0 ? 'attackers' : 'weakest';
}

// Kept from game to game, so that a restart button which is still down does not restart again.
const down = new Set<string>();

/** Gamepads send no events, so this is called on every frame. */
export function pollGamepads(controls: Controls): void {
  const now = new Map<string, Action>();
  // Some browsers offer no gamepads over plain HTTP.
  for (const pad of navigator.getGamepads?.() ?? []) {
    if (!pad) continue;
    const [across, downward] = pad.axes;
    pad.buttons.forEach(({ pressed }, button) => {
      if (pressed && button in BUTTONS) now.set(`pad ${pad.index} ${button}`, BUTTONS[button]);
    });
    if (across < -STICK_THRESHOLD) now.set(`pad ${pad.index} left`, 'left');
    if (across > STICK_THRESHOLD) now.set(`pad ${pad.index} right`, 'right');
    if (downward > STICK_THRESHOLD) now.set(`pad ${pad.index} down`, 'softDrop');
    // In other layouts these axes may be triggers, which rest at one end.
    const aim = pad.mapping === 'standard' && aimOf(pad.axes);
    if (aim) now.set(`pad ${pad.index} aim`, aim);
  }
  for (const source of down) {
    if (!now.has(source) && down.delete(source)) controls.release(source);
  }
  for (const [source, action] of now) {
    if (!down.has(source)) controls.press(source, action);
    down.add(source);
  }
}
