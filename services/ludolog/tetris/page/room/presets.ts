import { STANDARD, type Custom, type Rules } from '../engine/custom';

export const PRESETS = {
  standard: {},
  relaxed: { rise_every: 0, lock_delay: 90, garbage_cap: 4, garbage_delay: 90 },
  oldSchool: {
    previews: 1,
    hold: false,
    spins: 'none',
    combo_attack: [0],
    back_to_back_attack: 0,
    perfect_attack: 0,
  },
  allSpins: { spins: 'all' },
  messy: { messiness: 100 },
  fullGravity: { level: 20 },
} satisfies Record<string, Custom>;

export type Preset = keyof typeof PRESETS;

export const RULE_NAMES = Object.keys(STANDARD) as (keyof Rules)[];

/** Only what differs from the standard, in its order. */
export function differences(custom: Custom = {}): Custom {
  const differs = (name: keyof Rules) =>
    name in custom && String(custom[name]) !== String(STANDARD[name]);
  return Object.fromEntries(RULE_NAMES.filter(differs).map((name) => [name, custom[name]]));
}

export function presetOf(custom?: Custom): Preset | 'custom' {
  const wanted = JSON.stringify(differences(custom));
  const presets = Object.keys(PRESETS) as Preset[];
  return presets.find((name) => JSON.stringify(differences(PRESETS[name])) === wanted) ?? 'custom';
}
