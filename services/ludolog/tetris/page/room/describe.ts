/** A room's options in words. */

import { STANDARD, type Custom, type Rules } from '../engine/custom';
import type { Options } from '../match/wire';
import { text } from '../text/text';
import { differences, presetOf, RULE_NAMES } from './presets';

export function describeOptions(options: Partial<Options>): string[] {
  const { mode = 'versus', teams, first_to = 1, win_by, custom } = options;
  const preset = presetOf(custom);
  return [
    text().modes[mode],
    teams && text().inTeams(teams),
    first_to > 1 && text().firstTo(first_to),
    first_to > 1 && win_by === 2 && text().winByTwo,
    preset !== 'standard' && text().presets[preset],
  ].filter((part) => typeof part === 'string');
}

export function ruleValue(name: keyof Rules, rules: Rules): string {
  const value = rules[name];
  if (name === 'spins') return text().spins[rules.spins];
  if (name === 'rise_every' && !value) return text().never;
  if (typeof value === 'boolean') return value ? text().on : text().off;
  return Array.isArray(value) ? value.join(' ') : String(value);
}

export function describeCustom(custom: Custom): string[] {
  const [changed, rules] = [differences(custom), { ...STANDARD, ...custom }];
  return RULE_NAMES.filter((name) => name in changed).map((name) =>
    text().ruleIs(text().ruleNames[name], ruleValue(name, rules)),
  );
}
