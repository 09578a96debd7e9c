import * as v from 'valibot';
import { roaming } from '@webclient/shell/roaming';
import { stored, wholeNumber } from '@webclient/shell/stored';
import { STRENGTHS } from './match/wire';

const tenths = (least: number, most: number, usual: number) =>
  v.fallback(
    v.pipe(
      v.number(),
      v.minValue(least),
      v.maxValue(most),
      v.transform((frames) => Math.round(10 * frames) / 10),
    ),
    usual,
  );

export const handling = roaming('tetris.handling', 1, {
  das: tenths(1, 30, 10),
  arr: tenths(0, 10, 2),
  soft_drop: wholeNumber(0, 60, 20),
  das_cut: wholeNumber(0, 20, 0),
});

/** Whether a key that is down when a piece appears acts on it. The page presses it again. */
export const initial = roaming('tetris.initial', 1, {
  rotation: v.fallback(v.boolean(), false),
  hold: v.fallback(v.boolean(), false),
});

export const zen = stored('tetris.zen', 1, { gravity: v.fallback(v.boolean(), true) });

export const opponent = stored('tetris.opponent', 1, {
  strength: v.fallback(v.picklist(STRENGTHS), 'easy'),
});
