import { expect, test } from 'vitest';
import type { KeptGame } from '../../../services/ludolog/duplicate/page/offline/kept';
import { sheetOf } from '../../../services/ludolog/duplicate/page/study/sheet';
import { standingsCsv } from '../../../services/ludolog/duplicate/page/table/csv';
import { golden } from '../audit/forgery';

const [first, second] = (JSON.parse(golden('offline-game-1.json').toString()) as KeptGame).turns;

test('a plain sheet has the draws, and a spreadsheet takes none for a formula', () => {
  expect(sheetOf([{ ...first, draw: '-RXIQNFE' }, second], 'normal', 'plain')).toBe(
    "1\t'-RXIQNFE\tFIXER\tH4\t42\r\n2\tNQ+?ESRV\t(P)REFIXER\tH1\t57\r\n",
  );
});

test('a shifted sheet answers each rack on the next line, under the name of its formula', () => {
  expect(sheetOf([first, second], 'joker-7sur8', 'shifted').split('\r\n')).toEqual([
    'Partie joker 7 sur 8',
    '1.\tRXIQNFE\t\t\t',
    '2.\tNQ?ESRV\tFIXER\tH4\t42',
    '\t\t(P)REFIXER\tH1\t57',
    '',
  ]);
});

test.each([
  ['Zoé', 'en', '1,"Zoé",90,-10,90.50'],
  ['=1+1', 'en', `1,"'=1+1",90,-10,90.50`],
  ['007', 'fr', `1;"'007";90;-10;90,50`],
  ['A";=B1', 'fr', '1;"A"";=B1";90;-10;90,50'],
] as const)('the name %s stays text in the standings', (name, language, line) => {
  const figures = { rank: 1, total: 90, negative: -10, percent: 9050, solos: 0, ms: 0 };
  const standing = { ...figures, player_id: 'p', left: false, last: null };
  const csv = standingsCsv([standing], { heads: [...'abcde'], nameOf: () => name, language });
  expect(csv.split('\r\n')[1]).toBe(line);
});
