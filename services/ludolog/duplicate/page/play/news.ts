/** What a host has undone or corrected. The server sends only views, so two of them are compared. */

import type { Move, Result, View } from '../wire';

export type News =
  | { type: 'rack'; draw: string }
  | { type: 'word'; move: number; word: Move; by: Move | null }
  | { type: 'mark'; move: number; before: Result; now: Result };

const isEqual = (one: unknown, other: unknown) => JSON.stringify(one) === JSON.stringify(other);

/** Of every move so far, with the open one. */
export const drawsOf = ({
  turns,
  draw,
  unplaced,
}: Pick<View, 'turns' | 'draw' | 'unplaced'>): string[] =>
  [...turns.map((turn) => turn.draw), draw ?? unplaced?.draw].filter((each) => each !== undefined);

/** A phone that slept may miss the moment between a rack that is taken back and the same one. */
const hasReopened = (before: View, now: View): boolean =>
  now.status === 'thinking' &&
  (before.status !== 'thinking' || (!!before.you?.prepared && now.you?.prepared === null));

function changesBetween(before: View, now: View): News[] {
  const draws = drawsOf(now);
  return drawsOf(before).flatMap((draw, index): News[] => {
    const [move, word, by] = [
      index + 1,
      before.turns.at(index)?.placed,
      now.turns.at(index)?.placed,
    ];
    const isReopened = now.move === move && hasReopened(before, now);
    // A game that is given up takes its open rack with it, and says so itself.
    if (draws[index] !== draw || isReopened) return now.quit ? [] : [{ type: 'rack', draw }];
    if (!word) return [];
    if (!isEqual(word, by)) return [{ type: 'word', move, word, by: by ?? null }];
    const [was, is] = [before.you?.results[index], now.you?.results[index]];
    return was && is && !isEqual(was, is) ? [{ type: 'mark', move, before: was, now: is }] : [];
  });
}

/** A correction stays until it is read or undone. The rest goes once another move has closed. */
function brought(news: News, before: View, now: View): News[] {
  if (news.type === 'mark') {
    const mark = now.you?.results[news.move - 1];
    return mark && !isEqual(mark, news.before) ? [{ ...news, now: mark }] : [];
  }
  if (before.status === 'thinking' && now.status !== 'thinking') return [];
  if (news.type === 'rack') return [news];
  const by = now.turns.at(news.move - 1)?.placed ?? null;
  return isEqual(by, news.word) || now.move < news.move ? [] : [{ ...news, by }];
}

const subjectOf = (news: News) => (news.type === 'rack' ? news.draw : `${news.type} ${news.move}`);

/** What the player has yet to read, once the view has changed. */
export function unreadAfter(unread: News[], before: View, now: View): News[] {
  const known = new Set(unread.map(subjectOf));
  const kept = unread.flatMap((news) => brought(news, before, now));
  const fresh = changesBetween(before, now).filter(
    (news) => news.type === 'rack' || !known.has(subjectOf(news)),
  );
  return [...kept, ...fresh];
}
