import { expect, test } from 'vitest';
import { columnsOf, sectionsOf } from '../../src/tournaments/event/sections';
import { match } from './bulletins';

const bracket = (name: string, sizes: number[]) =>
  sizes.flatMap((size, round) =>
    Array.from({ length: size }, (_, slot) => match(`1-${name}-${round + 1}-${slot + 1}`)),
  );

const halvings = (size: number): number[] => (size < 1 ? [] : [size, ...halvings(size / 2)]);

test.each([4, 32, 64, 128, 1024, 2048])('%i entrants get sections that fit a page', (entrants) => {
  const upper = bracket('upper', halvings(entrants / 2));
  const lower = bracket(
    'lower',
    halvings(entrants / 4).flatMap((size) => [size, size]),
  );
  const all = [...upper, ...lower, ...bracket('final', [1, 1])].reverse();
  const sections = [['upper', 'final'], ['lower']].flatMap((it) => sectionsOf(columnsOf(all, it)));

  expect(new Set(sections.flat(2)).size).toBe(all.length);
  expect(sections.length === 2).toBe(entrants <= 32);
  for (const section of sections) {
    expect(section[0].length).toBeLessThanOrEqual(16);
    // A connector joins each match to those beside it in the column before, which must feed it.
    section.slice(1).forEach((column, before) => {
      const joins = section[before].length / column.length;
      expect(section[before].map(({ slot }) => Math.ceil(slot / joins))).toEqual(
        column.flatMap(({ slot }) => Array<number>(joins).fill(slot)),
      );
    });
  }
});
