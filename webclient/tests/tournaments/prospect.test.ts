import { expect, test } from 'vitest';
import type { Bulletin, Entrant, Terms } from '../../src/tournaments/api';
import { isFull, isWalkoverWaived, prospectOf } from '../../src/tournaments/prospect';
import { match, playing } from './bulletins';

const ofAll = (bulletin: Bulletin, now = 0) =>
  bulletin.entrants.map((_, entrant) => prospectOf(bulletin, entrant, now).is);
const withStatuses = (...statuses: string[]) => statuses.map((status) => ({ status }) as Entrant);

test('check-in is due from its moment, for those who have not done it', () => {
  const entrants = withStatuses('entered', 'checked_in', 'left');
  const bulletin = playing({}, { status: 'scheduled', stages: [], check_in_at: 100, entrants });
  expect(ofAll(bulletin, 99)).toEqual(['entered', 'checked_in', 'outside']);
  expect(ofAll(bulletin, 100)).toEqual(['due_to_check_in', 'checked_in', 'outside']);
});

test('in a bracket the loser is out, and the winner waits for the next match', () => {
  const matches = [
    match('1-upper-1-1', { players: [0, 3], status: 'over', places: [1, 2] }),
    match('1-upper-1-2', { players: [1, 2], status: 'open' }),
    match('1-final-1-1', { players: [0, null] }),
  ];
  const bulletin = playing({ format: 'single' }, { matches });
  expect(ofAll(bulletin)).toEqual(['matched', 'matched', 'matched', 'out']);
  expect(prospectOf(bulletin, 0, 0)).toEqual({ is: 'matched', match: matches[2] });
});

test('those who have gone take up no place', () => {
  const entrants = withStatuses('entered', 'left', 'removed', 'absent', 'withdrawn');
  const holding = (capacity: number) => playing({}, { entrants, terms: { capacity } as Terms });
  expect([2, 3].map(holding).map(isFull)).toEqual([true, false]);
});

test('a walkover stands only for the game that decided its match', () => {
  const matches = [
    match('1-upper-1-1', { games: ['waived', 'decisive'], how: 'walkover' }),
    match('1-upper-1-2', { games: ['reopened'], how: null }),
  ];
  const waived = (paused: boolean) =>
    ['waived', 'decisive', 'reopened', 'uncredited'].filter((game) =>
      isWalkoverWaived(playing({}, { matches, paused }), game),
    );
  expect(waived(false)).toEqual(['waived', 'reopened']);
  expect(waived(true)).toEqual(['waived', 'reopened', 'uncredited']);
});

test('only the better half of a heat is still in', () => {
  const heat = match('1-main-1-1', { players: [0, 1, 2, 3], status: 'over', places: [3, 1, 0, 2] });
  const bulletin = playing({ format: 'heats' }, { matches: [heat] });
  expect(ofAll(bulletin)).toEqual(['out', 'between', 'out', 'between']);
});

test('someone who has withdrawn keeps a game that is open, and can come back only if still in', () => {
  const bulletin = playing(
    { format: 'swiss' },
    {
      entrants: withStatuses('withdrawn', 'withdrawn', 'withdrawn', 'playing'),
      tables: [[[0, 1, 3].map((entrant) => [entrant, 1, 0, 0, 0, 0])]],
      matches: [match('1-main-1-1', { players: [0, 3], status: 'open' })],
    },
  );
  expect(ofAll(bulletin)).toEqual(['matched', 'withdrawn', 'out', 'matched']);
});
