/** Bonuses, and the small signs that stand beside figures. */

import type { Bonus } from '../wire/content';
import { box, figure, gleam, line, oval, solid, type Figure } from './figure';

const STAR = 'M0-22L7-8 22-6 11 5 14 20 0 13-14 20-11 5-22-6-7-8z';

export const BONUSES: Record<Bonus, Figure> = {
  scrap: figure(
    26,
    solid('M-11-19H11L22 0 11 19H-11L-22 0z', '#c9d3ea'),
    gleam('M-9-16H9L13-9H-13z'),
    solid(oval(0, 0, 7), '#59638a'),
  ),
  mend: figure(
    26,
    solid('M0 20C-36-4-16-30 0-11 16-30 36-4 0 20z', '#ff5470'),
    gleam(oval(-10, -8, 5, 3.5)),
  ),
  frenzy: figure(26, solid('M6-23L-16 4H-3L-7 23 16-6H3z', '#ffe14d')),
};

export const SIGNS = {
  coin: figure(25, solid(oval(0, 0, 20), '#ffc83d'), line('M0-9V9', '#b97a08', 7)),
  star: figure(25, solid(STAR, '#ffc83d')),
  noStar: figure(25, line(STAR, '#8b90ad', 3.5)),
  arrow: figure(34, solid('M-11-28H11V-2H25L0 28-25-2H-11z', '#ffd83d')),
  lock: figure(
    26,
    line('M-9-2V-10a9 9 0 0 1 18 0V-2', '#8b90ad', 6),
    solid(box(-16, -3, 32, 24, 5), '#c9d3ea'),
    line('M0 6v6'),
  ),
  sound: figure(
    30,
    solid('M-24-8H-13L2-21V21L-13 8H-24z', '#ffc83d'),
    line('M11-8q6 8 0 16M18-16q13 16 0 32', '#8b90ad'),
  ),
  screen: figure(
    30,
    line('M0 14v8M-11 23H11', '#8b90ad', 5),
    solid(box(-25, -22, 50, 36, 6), '#3fd0f5'),
    gleam('M-4-19H8L-8 11H-20z'),
  ),
  sell: figure(
    30,
    solid('M-21 16L4-9 10-3-15 22z', '#b9763c'),
    solid('M-7-16L3-26 26-3 16 7z', '#c9d3ea'),
  ),
};
