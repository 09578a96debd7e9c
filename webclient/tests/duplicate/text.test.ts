import { expect, test, vi } from 'vitest';
import { newBrowser } from '../account/tabs';

await newBrowser().openTab();
vi.stubGlobal('navigator', { languages: ['en'], language: 'en' });
vi.stubGlobal('matchMedia', () => ({ matches: false, addEventListener() {} }));
const { en } = await import('../../../services/ludolog/duplicate/page/text/en');
const { fr } = await import('../../../services/ludolog/duplicate/page/text/fr');

test('one point is singular, and so is none in French', () => {
  expect([1, 2].map((total) => en.outOf(total, 9, '-7'))).toEqual([
    '1 point out of 9 (-7).',
    '2 points out of 9 (-7).',
  ]);
  expect(fr.outOf(0, 9, '-9')).toBe('0 point sur 9 (-9).');
  expect(en.closeMoveWhy(1)).toMatch(/^1 player has /);
  expect(fr.closeMoveWhy(2)).toMatch(/^2 joueurs n’ont /);
});
