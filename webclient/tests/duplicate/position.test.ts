import { expect, test } from 'vitest';
import {
  readEntry,
  readTiles,
  readWord,
  writeWord,
} from '../../../services/ludolog/duplicate/page/rules/notation';
import { lay, wordsFormed } from '../../../services/ludolog/duplicate/page/rules/position';
import { keptClaim } from '../../../services/ludolog/duplicate/page/rules/slips';
import { TILES } from '../../../services/ludolog/duplicate/page/rules/tiles';
import { outcome, position } from './positions';

test('the sets have 102 and 100 tiles', () => {
  expect([TILES.fr.all.length, TILES.en.all.length]).toEqual([102, 100]);
});

test('a first word scores by its square, and gets the best one if it has none', () => {
  const opening = position('JOUERST');
  expect(['H4', 'H5'].map((coord) => lay(opening, 'JOUER', coord).score)).toEqual([40, 24]);
  expect(lay(opening, 'JOUER')).toEqual({ coord: 'H4', word: 'JOUER', score: 40 });
});

test('a first word’s claim is dropped only if it is right for a lesser square', () => {
  const opening = position('?EJORUZ');
  const kept = (claimed: number, best_first_word = true) =>
    keptClaim(opening, lay(opening, 'JOUER'), claimed, { best_first_word });
  expect([26, 10, 40, 27].map((claimed) => kept(claimed))).toEqual([undefined, undefined, 40, 27]);
  expect(kept(26, false)).toBe(26);
});

test('a blank stays where it is marked, and otherwise goes where it costs least', () => {
  const duce = position('?AEGIRU', ['DUCE H5']);
  expect(lay(duce, 'EGRUgEAI', '8H').score).toBe(74);
  expect(lay(duce, 'EGRUGEAI', '8H')).toEqual({ coord: '8H', word: 'EgRUGEAI', score: 80 });
});

test('eight tiles earn 75 in 7 et 8, and cannot be laid in 7 sur 8', () => {
  expect(lay(position('AEINRSTE', [], '7et8'), 'ARSENITE', 'H1').score).toBe(9 * 6 + 75);
  expect(outcome(() => lay(position('AEINRSTE', [], '7sur8'), 'ARSENITE', 'H1'))).toEqual({
    reason: 'too_many',
    most: '7',
  });
});

test('crossing words count, and are listed after the main one', () => {
  const duce = position('AEINRST', ['DUCE H5']);
  expect(lay(duce, 'SI', '9H').score).toBe(3 + 8);
  expect(wordsFormed(duce.board, { word: 'SI', coord: '9H' })).toEqual(['SI', 'DUCES']);
});

test.each([
  ['RAZ', '9G', { reason: 'not_on_rack', tiles: 'Z' }],
  ['RAT', 'A1', { reason: 'apart' }],
  ['RAT', '5G', { reason: 'occupied', square: 'H5', tile: 'D' }],
  ['RAT', 'H9', { reason: 'incomplete', word: 'DUCERAT' }],
  ['RAT', 'A14', { reason: 'off_board', word: 'RAT' }],
  ['DUCE', 'H5', { reason: 'no_tile' }],
  ['RAT', undefined, { reason: 'no_square' }],
])('%s at %s is refused with its cause', (word, coord, detail) => {
  expect(outcome(() => lay(position('AEINRST', ['DUCE H5']), word, coord))).toEqual(detail);
});

test.each([
  ['mère h4', { word: 'MERE', coord: 'H4' }],
  ['Jeu H8', { word: 'JEU', coord: 'H8' }],
  ['Wu', { word: 'WU' }],
  ['Œil H8', { word: 'OEIL', coord: 'H8' }],
  ['Œil', { word: 'OEIL' }],
  ['J(EU)', { word: 'Jeu' }],
  ['jEU', { word: 'jEU' }],
  ['JEu', { word: 'JEu' }],
  ['cœur', { word: 'COEUR' }],
  [' 4 h  Maison* ', { word: 'MAISON', coord: '4H' }],
  ['C(H)ACUNE, H 04', { word: 'ChACUNE', coord: 'H4' }],
  ['MAiSON 10o', { word: 'MAiSON', coord: '10O' }],
  ['MA?SON H4', { reason: 'blank_letter' }],
  ['MAISON P4', { reason: 'square' }],
  ['MAISON H', { reason: 'square' }],
  ['H4', { reason: 'spelling' }],
])('the entry "%s" is read as people mean it', (typed, meant) => {
  expect(outcome(() => readEntry(typed))).toEqual(meant);
});

test.each(['JEU', 'Jeu', 'jEU', 'wu', 'Wu'])(
  '%s is written so that it keeps its blanks',
  (word) => {
    expect(readWord(writeWord(word))).toBe(word);
  },
);

test('a rack may be typed as a draw', () => {
  expect(readTiles('ru+zx té*', 7)).toBe('RUZXTE?');
  expect(readTiles('XZ+[AEIS', 7)).toBe('XZ?AEIS');
  expect(outcome(() => readTiles('ABCDEFGH', 7))).toEqual({ reason: 'rack_size', most: '7' });
});
