import * as v from 'valibot';
import { stored, wholeNumber } from '@webclient/shell/stored';
import { STRENGTHS } from './match/wire';

export const handling = stored('tetris.handling', 1, {
  das: wholeNumber(1, 30, 10),
  arr: wholeNumber(0, 10, 2),
  soft_drop: wholeNumber(0, 60, 20),
});

export const opponent = stored('tetris.opponent', 1, {
  strength: v.fallback(v.picklist(STRENGTHS), 'easy'),
});
