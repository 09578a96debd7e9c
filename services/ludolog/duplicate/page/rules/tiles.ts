/** The sets of tiles, and the formulas. A heap of tiles is a string, such as `?AEE`. */

import type { Formula, Language } from '../wire';

export const BLANK = '?';
export const BLANKS = 2;
export const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';
export const VOWELS = 'AEIOU';
/** Each counts as a vowel or as a consonant, whichever the rack lacks. */
export const EITHER = 'Y?';

export interface TileSet {
  all: string;
  value(letter: string): number;
}

export const sorted = (tiles: string): string => [...tiles].sort().join('');

export const without = (tiles: string, taken: string): string =>
  [...taken].reduce((left, tile) => left.replace(tile, ''), tiles);

export const countOf = (tiles: string, kinds: string): number =>
  [...tiles].filter((tile) => kinds.includes(tile)).length;

/** On the board, a blank is its letter in lower case. */
export const isBlank = (letter: string): boolean => letter >= 'a';

export const tileOf = (letter: string): string => (isBlank(letter) ? BLANK : letter);

function tileSet(byValue: Record<number, string>): TileSet {
  const values = new Map<string, number>();
  let all = BLANK.repeat(BLANKS);
  for (const [value, row] of Object.entries(byValue)) {
    for (const each of row.split(' ')) {
      values.set(each[0], Number(value));
      all += each[0].repeat(Number(each.slice(1)));
    }
  }
  return { all: sorted(all), value: (letter) => values.get(letter) ?? 0 };
}

export const TILES: Record<Language, TileSet> = {
  fr: tileSet({
    1: 'A9 E15 I8 L5 N6 O6 R6 S6 T6 U6',
    2: 'D3 G2 M3',
    3: 'B2 C2 P2',
    4: 'F2 H2 V2',
    8: 'J1 Q1',
    10: 'K1 W1 X1 Y1 Z1',
  }),
  en: tileSet({
    1: 'A9 E12 I9 L4 N6 O8 R6 S4 T6 U4',
    2: 'D4 G3',
    3: 'B2 C2 M2 P2',
    4: 'F2 H2 V2 W2 Y2',
    5: 'K1',
    8: 'J1 X1',
    10: 'Q1 Z1',
  }),
};

export const rackSize = (formula: Formula): number => (formula.endsWith('8') ? 8 : 7);
export const mostLaid = (formula: Formula): number => (formula.endsWith('7et8') ? 8 : 7);
export const hasJoker = (formula: Formula): boolean => formula.startsWith('joker');
export const bonus = (laid: number): number => ({ 7: 50, 8: 75 })[laid] ?? 0;
