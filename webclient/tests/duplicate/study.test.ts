import { expect, test, vi } from 'vitest';
import { EMPTY_BOARD } from '../../../services/ludolog/duplicate/page/rules/board';
import { withEntry } from '../../../services/ludolog/duplicate/page/study/problem';
import { en } from '../../../services/ludolog/duplicate/page/study/text/en';
import { fr } from '../../../services/ludolog/duplicate/page/study/text/fr';

// The reader's language comes from a browser, and here only decides how thousands are written.
vi.mock('../../src/i18n/catalogue', () => ({ language: { value: 'en' } }));

test.each([
  ['Jeu H8', 'JEU'],
  ['h8 Œil', 'OEIL'],
  ['J(eu) H8', 'Jeu'],
  ['JEu H8', 'JEu'],
])('%s lays %s on the analysis board', (entry, letters) => {
  expect(withEntry(EMPTY_BOARD, entry).replaceAll('.', '')).toBe(letters);
});

test.each([
  ['0', '0 points', '0 point'],
  ['1', '1 point', '1 point'],
  ['2', '2 points', '2 points'],
])('a score of %s agrees with its noun', (score, english, french) => {
  const facts = { word: 'AS', score, written: '9' };
  expect(en.notes.wrong_score(facts)).toBe(`AS scores ${english}, not 9.`);
  expect(fr.notes.wrong_score(facts)).toBe(`AS rapporte ${french}, et non 9.`);
});

test('the heading of the moves counts them rightly', () => {
  expect([1, 7, 300].map((all) => en.movesWith('AS', Math.min(all, 100), all))).toEqual([
    'The only move with AS',
    'All 7 moves with AS',
    'The best 100 of 300 moves with AS',
  ]);
});
