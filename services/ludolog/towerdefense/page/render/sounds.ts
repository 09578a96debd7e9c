import { playSound, type Sound } from '@webclient/shell/sound';
import type { ItemId } from '../wire/content';
import { DEFAULT_SETTINGS, type Settings } from '../wire/profile';
import type { Effect, Frame, Round } from '../wire/round';

/** The same sound twice within this time is only louder. */
const LEAST_GAP_MS = 70;

const SHOTS: Partial<Record<ItemId, Sound>> = {
  pistol: [0.35, 0.05, 420, 0, 0.01, 0.08, 2, 1.4, -14, 0, 0, 0, 0, 0.4],
  repeater: [0.22, 0.05, 520, 0, 0.005, 0.05, 2, 1.2, -18, 0, 0, 0, 0, 0.6],
  launcher: [0.6, 0.05, 110, 0.01, 0.05, 0.28, 4, 1.4, -1, 0, 0, 0, 0, 1],
  railgun: [0.4, 0, 1300, 0, 0.04, 0.26, 2, 1, -22, 0, 0, 0, 0, 0, 30],
  gun: [0.1, 0.05, 320, 0, 0.005, 0.04, 2, 1, -10, 0, 0, 0, 0, 0.5],
  mortar: [0.4, 0.05, 80, 0.005, 0.03, 0.24, 4, 1.5, 0, 0, 0, 0, 0, 0.8],
  tesla: [0.14, 0.1, 880, 0, 0.05, 0.06, 3, 1, 0, 0, 0, 0, 0, 2, 60],
  flak: [0.2, 0.05, 200, 0, 0.02, 0.1, 4, 1, 0, 0, 0, 0, 0, 1.2],
};

const BATTLE = {
  hit: [0.15, 0.05, 900, 0, 0.004, 0.025, 1],
  kill: [0.3, 0.1, 260, 0, 0.015, 0.1, 0, 1.5, 16],
  reload: [0.3, 0, 180, 0, 0.02, 0.04, 3, 1, 0, 0, 90, 0.04],
  loaded: [0.3, 0, 520, 0, 0.015, 0.04, 3, 1, 0, 0, 260, 0.03],
  build: [0.5, 0, 160, 0, 0.03, 0.1, 1, 1, 0, 0, 120, 0.05, 0, 0.3],
} satisfies Record<string, Sound>;

const ALERTS = {
  hurt: [0.5, 0.05, 150, 0, 0.04, 0.14, 2, 1, -3, 0, 0, 0, 0, 0.5],
  core: [0.35, 0, 740, 0.003, 0.08, 0.1, 1, 1, 0, 0, -180, 0.07],
  wreck: [0.7, 0.05, 70, 0.005, 0.08, 0.3, 4, 1, 0, 0, 0, 0, 0, 1.5],
  wave: [0.45, 0, 147, 0.04, 0.35, 0.3, 2, 0.8, 0, 0, 73, 0.18],
  bonus: [0.4, 0, 784, 0.003, 0.08, 0.18, 0, 1, 0, 0, 392, 0.05],
  refused: [0.3, 0, 140, 0, 0.06, 0.05, 2],
  victory: [0.55, 0, 392, 0.01, 0.45, 0.5, 1, 1, 0, 0, 131, 0.11, 0.11],
  defeat: [0.6, 0, 247, 0.01, 0.3, 0.55, 2, 1, -0.5, 0, 0, 0, 0, 0.1],
} satisfies Record<string, Sound>;

const playedAt = new Map<Sound, number>();

function play(sound: Sound | undefined, { volume }: Settings): void {
  const now = performance.now();
  if (!sound || !volume || now - (playedAt.get(sound) ?? -Infinity) < LEAST_GAP_MS) return;
  playedAt.set(sound, now);
  playSound(sound, 0, volume / DEFAULT_SETTINGS.volume);
}

export function soundAlert(alert: keyof typeof ALERTS, settings: Settings): void {
  if (settings.alerts) play(ALERTS[alert], settings);
}

export function soundShot(item: ItemId, settings: Settings): void {
  if (settings.shots) play(SHOTS[item], settings);
}

function soundBattle(noise: keyof typeof BATTLE, settings: Settings): void {
  if (settings.shots) play(BATTLE[noise], settings);
}

export function soundEffect(effect: Effect, { kit }: Round, settings: Settings): void {
  const [what, subject] = effect;
  if (what === 'shot') soundShot(kit[subject].id, settings);
  else if (what === 'hit' || what === 'kill') soundBattle(what, settings);
  else if (what === 'wreck' || what === 'bonus') soundAlert(what, settings);
  else if (subject === 'player') soundAlert('hurt', settings);
  else if (subject === 'core') soundAlert('core', settings);
}

/** What has no effect of its own is heard from the difference between two frames. */
export function soundChange(before: Frame, after: Frame, settings: Settings): void {
  if (after.wave > before.wave) soundAlert('wave', settings);
  if (after.structures.length > before.structures.length) soundBattle('build', settings);
  if (after.reloading && !before.reloading) soundBattle('reload', settings);
  if (before.reloading && !after.reloading) soundBattle('loaded', settings);
}
