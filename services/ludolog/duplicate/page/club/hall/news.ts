/**
 * What has happened at a table between two of its views. Only changes are news, so a reload or a
 * reconnect repeats nothing, and after a gap only what still holds is told.
 */

import { drawsOf } from '../../play/news';
import type { Move, Turn, View } from '../../wire';

export type News =
  | { type: 'rack'; move: number; draw: string }
  | { type: 'top'; placed: Move; top: number }
  | { type: 'wordBack'; word: string }
  | { type: 'rackBack' | 'timeUp' | 'paused' | 'resumed' | 'playedOut' | 'over' };

export type Course = Pick<
  View,
  'status' | 'turns' | 'draw' | 'unplaced' | 'paused' | 'played_out' | 'quit'
>;

const wordOf = ({ draw, placed }: Turn): string => `${draw} ${placed.word} ${placed.coord}`;

function sharedLength(one: string[], other: string[]): number {
  const differing = one.findIndex((item, index) => item !== other[index]);
  return differing < 0 ? one.length : differing;
}

export function newsBetween(before: Course, after: Course): News[] {
  if (before.status === 'finished') return [];
  if (after.quit) return [{ type: 'over' }];
  const [wasThinking, thinking] = [before, after].map(({ status }) => status === 'thinking');
  const [oldDraws, draws] = [drawsOf(before), drawsOf(after)];
  const words = sharedLength(before.turns.map(wordOf), after.turns.map(wordOf));
  // A closed move opens again only if its rack was taken back, and the bag gave the same one.
  const isReopened = thinking && !wasThinking && oldDraws.length >= draws.length;
  const racks = Math.min(sharedLength(oldDraws, draws), draws.length - Number(isReopened));
  const latest = after.turns.at(-1);

  const news: News[] = [];
  if (racks < oldDraws.length) news.push({ type: 'rackBack' });
  else if (wasThinking && !thinking) news.push({ type: 'timeUp' });
  for (const { placed } of before.turns.slice(words).reverse()) {
    news.push({ type: 'wordBack', word: placed.word });
  }
  if (latest && words < after.turns.length) {
    news.push({ type: 'top', placed: latest.placed, top: latest.top });
  }
  const isNewRack = thinking && racks < draws.length;
  if (isNewRack) news.push({ type: 'rack', move: draws.length, draw: draws[draws.length - 1] });
  if (after.paused && (isNewRack || !before.paused)) news.push({ type: 'paused' });
  if (thinking && !isNewRack && before.paused && !after.paused) news.push({ type: 'resumed' });
  if (after.status === 'finished') news.push({ type: 'over' });
  else if (after.played_out && !before.played_out) news.push({ type: 'playedOut' });
  return news;
}
