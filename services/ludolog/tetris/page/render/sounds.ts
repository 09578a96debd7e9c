import { playSound, type Sound } from '@webclient/shell/sound';
import type { Lock, Notice } from '../engine/notices';

export const SOUNDS = {
  shift: [0.12, 0, 620, 0, 0.004, 0.02, 1],
  turn: [0.2, 0, 440, 0, 0.008, 0.04, 1, 1, 12],
  hold: [0.3, 0, 330, 0.005, 0.03, 0.07, 1, 1, 0, 0, 165, 0.04],
  toggle: [0.3, 0, 700, 0, 0.01, 0.05, 1],
  drop: [0.8, 0.05, 130, 0, 0.015, 0.09, 0, 1.5, -3, 0, 0, 0, 0, 0.4],
  lock: [0.25, 0.05, 210, 0, 0.005, 0.04, 1],
  clear: [0.5, 0, 523, 0.003, 0.06, 0.2, 0, 1, 0, 0, 261, 0.05],
  bigClear: [0.55, 0, 392, 0.003, 0.2, 0.3, 1, 1, 0, 0, 196, 0.055, 0.055],
  spin: [0.4, 0, 660, 0.005, 0.05, 0.16, 0, 1, 4, 0, 0, 0, 0, 0, 18],
  threat: [0.3, 0, 196, 0.005, 0.08, 0.08, 2, 1, 0, 0, -30, 0.06],
  garbage: [0.8, 0.05, 75, 0.005, 0.05, 0.18, 2, 1, -1, 0, 0, 0, 0, 0.9],
  count: [0.45, 0, 440, 0.003, 0.06, 0.1, 1],
  go: [0.5, 0, 880, 0.003, 0.14, 0.25, 1],
  win: [0.55, 0, 392, 0.01, 0.42, 0.5, 1, 1, 0, 0, 131, 0.11, 0.11],
  topOut: [0.6, 0, 262, 0.01, 0.25, 0.45, 2, 1, -0.6, 0, 0, 0, 0, 0.1],
} satisfies Record<string, Sound>;

/** A combo climbs the major scale. */
const SCALE = [0, 0, 2, 4, 5, 7, 9, 11, 12];

function soundLock({ cleared, spin, combo, perfect, entered, levelled }: Lock): void {
  const big = cleared.length === 4 || spin !== 'none' || perfect || levelled;
  if (cleared.length) playSound(big ? SOUNDS.bigClear : SOUNDS.clear, SCALE[combo] ?? 12);
  else playSound(entered ? SOUNDS.garbage : SOUNDS.lock);
  if (spin !== 'none') playSound(SOUNDS.spin);
}

export function soundNotice(notice: Notice): void {
  if (notice.type === 'lock') soundLock(notice);
  else playSound(SOUNDS[notice.type]);
}
