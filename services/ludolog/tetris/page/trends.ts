/** The figures that a player's page follows over time. */

import type { Showing } from '@webclient/api/types';
import type { Trend } from '@webclient/games/game';
import { duration, number } from '@webclient/i18n/format';
import { FPS } from './engine/board';
import { perSecond } from './text/figures';
import { text } from './text/text';

/** A shorter match gives a rate that means nothing. */
const FEWEST_FRAMES = 10 * FPS;

const rate =
  (figure: string, seconds: number) =>
  ({ stats }: Showing) =>
    stats.custom || stats.frames < FEWEST_FRAMES
      ? null
      : seconds * perSecond(stats[figure], stats.frames);

const time = (mode: 'sprint' | 'dig'): Trend => ({
  mode,
  label: () => text().modes[mode],
  value: ({ score }) => score,
  format: (ms) => duration(ms, 1),
});

export const TRENDS: Trend[] = [
  {
    mode: 'versus',
    label: () => text().stats.pps,
    value: rate('pieces', 1),
    format: (value) => number(value, 2),
    hasBest: true,
  },
  {
    mode: 'versus',
    label: () => text().stats.apm,
    value: rate('attack', 60),
    format: (value) => number(value, 1),
    hasBest: true,
  },
  time('sprint'),
  time('dig'),
];
