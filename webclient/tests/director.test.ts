import { expect, test } from 'vitest';
import { Director, OVERTIME_MS, RESULT_MS } from '../src/broadcast/director';
import type { Bulletin, Match } from '../src/tournaments/api';

const DELAY = 60_000;
const LATER = DELAY + 1000;
const PODIUM = [[0, 1]] as Bulletin['standings'];

const open = (id: string, opened_at = 0, game = `game of ${id}`) =>
  ({ id, stage: 1, game, opened_at }) as Match;
const over = (id: string) => ({ id, stage: 1, game: null, opened_at: null }) as Match;

function bulletin(matches: Match[], delay = 0, more: Partial<Bulletin> = {}): Bulletin {
  const terms = { delay_seconds: delay / 1000, appeal_seconds: 10, stages: [{ format: 'single' }] };
  const featured = matches.filter(({ game }) => game).map(({ id }) => id);
  const rest = { status: 'playing', final_at: null, standings: null, tables: [[]], stages: [] };
  return { terms, matches, featured, ...rest, ...more } as Bulletin;
}

function shown(director: Director, now: number, news?: Bulletin) {
  if (news) director.hear(news, now);
  director.advance(now);
  return director.features.map((feature) => feature?.gameId ?? null);
}

test('a match keeps its place until its result has been seen, and a series goes on there', () => {
  const director = new Director(2);
  shown(director, 0, bulletin([open('a'), open('b')]));
  const next = bulletin([open('c'), over('a'), open('b', 5, 'second')]);
  expect(shown(director, 5, next)).toEqual(['game of a', 'game of b']);
  director.noteEnd('game of a', 10);
  director.noteEnd('game of b', 10);
  expect(shown(director, 9 + RESULT_MS)).toEqual(['game of a', 'game of b']);
  expect(shown(director, 10 + RESULT_MS)).toEqual(['game of c', 'second']);
});

test('neither a late bulletin nor a picture that never ends holds the screen', () => {
  const director = new Director(1);
  shown(director, 0, bulletin([open('a'), open('b')]));
  director.noteEnd('game of a', 0);
  expect(shown(director, RESULT_MS)).toEqual(['game of b']);
  shown(director, RESULT_MS, bulletin([over('a'), over('b')]));
  expect(shown(director, RESULT_MS + OVERTIME_MS)).toEqual([null]);
});

test('the organiser’s choice takes the screen, but not from a result', () => {
  const director = new Director(1);
  const matches = [open('a'), open('b'), open('c')];
  shown(director, 0, bulletin(matches));
  expect(shown(director, 1, bulletin(matches, 0, { chosen: 'c' }))).toEqual(['game of c']);
  director.noteEnd('game of c', 2);
  expect(shown(director, 2, bulletin(matches, 0, { chosen: 'b' }))).toEqual(['game of c']);
  expect(shown(director, 2 + RESULT_MS)).toEqual(['game of b']);
});

test('pairings and the podium wait for the delay, so that no match is skipped', () => {
  const director = new Director(1);
  shown(director, 0, bulletin([], DELAY, { status: 'scheduled' }));
  shown(director, 1000, bulletin([open('final', 1000)], DELAY));
  const end = bulletin([over('final')], DELAY, { standings: PODIUM, final_at: 15_000 });
  expect(shown(director, 5000, end)).toEqual([null]);
  expect(shown(director, 1000 + DELAY - 1)).toEqual([null]);
  expect(shown(director, 1000 + LATER)).toEqual(['game of final']);
  expect(director.bulletin?.standings).toBeNull();
  shown(director, 5000 + LATER);
  expect(director.bulletin?.standings).toEqual(PODIUM);
});

test('a page that has just opened tells only what was true a delay ago', () => {
  const now = 10 * DELAY;
  const director = new Director(4);
  const matches = [open('new', now - 5000), open('old', now - DELAY), over('just over')];
  expect(shown(director, now, bulletin(matches, DELAY))).toEqual(['game of old', null, null, null]);
  expect(director.bulletin).toMatchObject({ matches: [matches[1]], tables: [] });
  expect(shown(director, now - 5000 + DELAY)).toContain('game of new');

  const concluded = (ago: number) => {
    const late = new Director(1);
    shown(late, now, bulletin([], DELAY, { standings: PODIUM, final_at: now - ago + 10_000 }));
    return late.bulletin?.standings;
  };
  expect([concluded(DELAY - 1), concluded(DELAY)]).toEqual([null, PODIUM]);
});
