import { expect, test } from 'vitest';
import { lineOf, readLine } from '../../../services/ludolog/duplicate/page/club/desk/slips/line';

const read = (typed: string) => readLine(typed, (table) => table !== 8);

test.each([
  ['12 maison h4', { letters: 'maison', square: 'h4', abridged: false }],
  ['12 4H Maïson 24', { letters: 'Maison', square: '4H', claimed: 24, abridged: false }],
  ['12maison h4', { letters: 'maison', square: 'h4', abridged: false }],
  ['12 24 mai', { letters: 'mai', claimed: 24, abridged: true }],
  ['12.24', { claimed: 24 }],
  [' 12 , 24 ', { claimed: 24 }],
])('%s is a slip of table 12', (typed, copied) => {
  expect(read(typed)).toEqual({ kind: 'slip', tables: [12], copied, sanctions: {} });
});

test.each([
  ['12 4 7-9 4*', [4, 7, 9, 12], 'top'],
  ['1.2µ', [1, 2], 'top'],
  ['6-8:', [6, 7, 8], 'no_slip'],
  ['/', [], 'no_slip'],
])('%s is for many', (typed, tables, gives) => {
  expect(read(typed)).toEqual({ kind: 'slip', tables, gives, copied: {}, sanctions: {} });
});

test.each([
  ['maison h4', 'no_table'],
  ['*13 24', 'no_table'],
  ['0 24', 'table'],
  ['9-7*', 'table'],
  ['1-1000*', 'table'],
  ['1 4 7', 'unended'],
  ['1; 4', 'unended'],
  ['12 maison*', 'only_tables'],
  ['12 mai son h4', 'too_much'],
  ['12 maisonh4', 'too_much'],
  ['12 h4', 'no_word'],
  ['12 24+7', 'no_reason'],
  ['12 24!', 'no_reason'],
])('%s is not taken', (typed, fault) => {
  expect(read(typed)).toMatchObject({ fault });
});

test('sanctions are read by any of their signs, and can be lifted', () => {
  const sanctions = { warning: 'no_score', penalty: 'shifted' };
  for (const typed of ['12 24+2!1', '12 =2 §1 24', '12.24++1+2']) {
    expect(read(typed)).toEqual({ kind: 'slip', tables: [12], copied: { claimed: 24 }, sanctions });
  }
  expect(read('12+0')).toMatchObject({ sanctions: { warning: null } });
});

test('a slip that is put back in the line keeps its blank and its sanctions', () => {
  const slip = {
    word: 'Ja',
    coord: '4H',
    claimed: 9,
    warning: 'blank',
    penalty: 'conduct',
  } as const;
  expect(read(lineOf(12, slip))).toMatchObject({
    copied: { letters: 'J(A)', square: '4H', claimed: 9 },
    sanctions: { warning: 'blank', penalty: 'conduct' },
  });
});
