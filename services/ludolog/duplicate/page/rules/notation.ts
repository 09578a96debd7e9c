/** Words, squares and racks as people type them. */

import { Refusal } from '@webclient/api/http';
import { BLANK, BLANKS, countOf } from './tiles';

const LIGATURES: Record<string, string> = { œ: 'oe', Œ: 'OE', æ: 'ae', Æ: 'AE' };
const BRACKETED = /[([]([A-Za-z]+)[)\]]/g;
const COORD = /^([A-O](1[0-5]|[1-9])|(1[0-5]|[1-9])[A-O])$/;
const SQUARE = String.raw`[A-Za-z]\s*\d+|\d+\s*[A-Za-z]`;
const SQUARE_LAST = new RegExp(String.raw`^(?<word>\D*?)[\s,;]+(?<coord>${SQUARE})$`);
const SQUARE_FIRST = new RegExp(String.raw`^(?<coord>${SQUARE})(?:[\s,;]+(?<word>\D*))?$`);

/** The same refusal as the server gives, so that both are explained by the same words. */
export const badMove = (reason: string, facts: Record<string, string> = {}): Refusal =>
  new Refusal('bad_move', reason, { reason, ...facts });

/** Without accents or ligatures, and in the same case. */
export const fold = (text: string): string =>
  text
    .replace(/[œŒæÆ]/g, (ligature) => LIGATURES[ligature])
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '');

/**
 * In capitals, but for the blanks that it marks by brackets or by lower case. A capital initial,
 * as in Jeu or Œil, is ordinary spelling and marks none.
 */
export function readWord(text: string): string {
  let word = fold(text)
    .trim()
    .replace(/\s*\*$/, '');
  if (word.match(BRACKETED)) {
    word = word.toUpperCase().replace(BRACKETED, (_, blanks: string) => blanks.toLowerCase());
  } else if (/^.\P{Lu}*$/u.test(text.trim())) word = word.toUpperCase();
  if (word.includes(BLANK)) throw badMove('blank_letter');
  if (!/^[A-Za-z]{2,15}$/.test(word)) throw badMove('spelling');
  return word;
}

/** With its blanks in brackets, which `readWord` reads back the same whatever the word. */
export const writeWord = (word: string): string =>
  word.replace(/[a-z]/g, (blank) => `(${blank.toUpperCase()})`);

export function readCoord(text: string): string {
  const packed = text.toUpperCase().replace(/\s/g, '');
  const coord = packed.replace(/(^|\D)0+/, '$1');
  if (!COORD.test(coord)) throw badMove('square');
  return coord;
}

/** A word with its square before it, after it, or left out. */
export function readEntry(text: string): { word: string; coord?: string } {
  const entry = text.normalize('NFKC').trim();
  const parts = (SQUARE_LAST.exec(entry) ?? SQUARE_FIRST.exec(entry))?.groups;
  if (parts) return { word: readWord(parts.word ?? ''), coord: readCoord(parts.coord) };
  if (/[\d\s]/.test(entry)) throw badMove('square');
  return { word: readWord(entry) };
}

/** Also as a draw is written, with `+` or `-`. */
export function readTiles(text: string, most: number): string {
  const tiles = fold(text)
    .toUpperCase()
    .replace(/[\s+-]/g, '')
    .replace(/[*[]/g, BLANK);
  if (!/^[A-Z?]+$/.test(tiles)) throw badMove('rack');
  if (tiles.length > most) throw badMove('rack_size', { most: String(most) });
  if (countOf(tiles, BLANK) > BLANKS) throw badMove('not_in_bag', { tiles: BLANK });
  return tiles;
}

/** What some work gives, or else why it was refused. */
export function orRefusal<T>(work: () => T): T | Refusal {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}
