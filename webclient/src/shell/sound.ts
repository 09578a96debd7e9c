/** Sounds, synthesised by ZzFX from lists of parameters. */

import { preferences } from './preferences';

/** Volume, randomness, frequency, attack, sustain, release, wave shape and so on. */
export type Sound = number[];

let synthesiser: typeof import('zzfx').ZZFX | null = null;
const samples = new Map<Sound, number[]>();

// ZzFX opens its audio context as it loads, which browsers only allow after a gesture.
async function wake(): Promise<void> {
  synthesiser ??= (await import('zzfx')).ZZFX;
  if (synthesiser.audioContext.state === 'suspended') await synthesiser.audioContext.resume();
}

for (const gesture of ['pointerup', 'keydown']) {
  // Without a sound device the game is simply silent.
  addEventListener(gesture, () => void wake().catch(() => null), { capture: true });
}

export function playSound(sound: Sound, semitones = 0, gain = 1): void {
  const { volume, muted } = preferences.peek();
  if (muted || !volume || synthesiser?.audioContext.state !== 'running') return;
  const wave = samples.get(sound) ?? synthesiser.buildSamples(...sound);
  samples.set(sound, wave);
  synthesiser.playSamples([wave], (gain * volume) / 20, 2 ** (semitones / 12));
}
