/** The options of the next game, as the player last left them. */

import * as v from 'valibot';
import { personal } from '@webclient/shell/personal';
import { wholeNumber } from '@webclient/shell/stored';
import { CLOCKS, FORMULAS, NUMBERED_GAMES } from '../wire';

export const PACES = ['practice', 'competition', 'topping'] as const;

export type Pace = (typeof PACES)[number];

export const setup = personal('duplicate.setup', 1, {
  lexicon: v.fallback(v.pipe(v.string(), v.regex(/^[a-z0-9_-]{1,24}$/)), 'fr'),
  formula: v.fallback(v.picklist(FORMULAS), 'normal'),
  number: wholeNumber(1, NUMBERED_GAMES, 1),
  seconds: v.fallback(v.nullable(v.picklist(CLOCKS.filter((clock) => clock !== null))), null),
  pace: v.fallback(v.picklist(PACES), 'practice'),
  target: v.fallback(v.boolean(), false),
});

export const paced = (pace: Pace) => ({
  competition: pace === 'competition',
  topping: pace === 'topping',
});

export function soloOptions() {
  const { lexicon, seconds, pace, target } = setup.value;
  return { lexicon, seconds, target, ...paced(pace) };
}
