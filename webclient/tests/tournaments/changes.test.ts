import { expect, test } from 'vitest';
import { withChange } from '../../src/tournaments/changes';
import { match, playing } from './bulletins';

const [first, second, third] = [1, 2, 3].map((slot) => match(`1-main-1-${slot}`));
const held = playing({ format: 'swiss' }, { name: 'Cup', matches: [first, second] });

test('a change replaces its matches in place, adds new ones and keeps what it leaves out', () => {
  const over = { ...first, status: 'over' } as const;
  const next = withChange(held, { revision: 12, since: 9, paused: true, matches: [third, over] });
  expect(next).toMatchObject({ revision: 12, name: 'Cup', paused: true });
  expect(next?.matches).toEqual([over, second, third]);
});

test('a whole bulletin drops the matches that a ruling has undone', () => {
  expect(withChange(held, { revision: 12, since: 0, matches: [first] })?.matches).toEqual([first]);
});

test('a late change is ignored, but one of the same revision may bring new text', () => {
  expect(withChange(held, { revision: 9, since: 0, matches: [] })).toBe(held);
  expect(withChange(held, { revision: 10, since: 10, name: 'Open' })?.name).toBe('Open');
});

test('a gap is noticed', () => {
  expect(withChange(held, { revision: 13, since: 11 })).toBeNull();
  expect(withChange(null, { revision: 13, since: 11 })).toBeNull();
});
