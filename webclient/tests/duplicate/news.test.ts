import { expect, test } from 'vitest';
import { unreadAfter, type News } from '../../../services/ludolog/duplicate/page/play/news';
import type { View } from '../../../services/ludolog/duplicate/page/wire';

/** Each move is `DRAW WORD POINTS`. The last is only a draw while it is open. */
function view(status: View['status'], moves: string[], prepared: object | null = null): View {
  const parts = moves.map((move) => move.split(' '));
  const [closed, open] = [parts.filter((it) => it[1]), parts.find((it) => !it[1])?.[0] ?? null];
  return {
    status,
    move: moves.length,
    draw: status === 'thinking' ? open : null,
    unplaced: status === 'choosing' ? { draw: open } : null,
    turns: closed.map(([draw, word]) => ({ draw, placed: { word } })),
    you: { prepared, results: closed.map(([, , points]) => ({ points })) },
  } as unknown as View;
}

function told(news: News): string {
  if (news.type === 'rack') return `rack ${news.draw}`;
  if (news.type === 'word') return `${news.word.word} > ${news.by?.word}`;
  return `move ${news.move}: ${news.before.points} > ${news.now.points}`;
}

const unread = (views: View[]) =>
  views.slice(1).reduce<News[]>((sofar, now, at) => unreadAfter(sofar, views[at], now), []);

const [first, second] = [view('thinking', ['A']), view('review', ['A ONE 9'])];

test.each<[string, View[], string[]]>([
  [
    'nothing in a plain move',
    [first, view('choosing', ['A']), second, view('thinking', ['A ONE 9', 'B'])],
    [],
  ],
  [
    'a rack, also once the next is open',
    [first, view('waiting', []), view('thinking', ['B'])],
    ['rack A'],
  ],
  ['no more of it once that closes', [first, view('thinking', ['B']), view('choosing', ['B'])], []],
  ['the same rack dealt again', [view('thinking', ['A'], {}), first], ['rack A']],
  ['a word taken back', [second, view('choosing', ['A'])], ['ONE > undefined']],
  [
    'its replacement',
    [second, view('choosing', ['A']), view('review', ['A TWO 9'])],
    ['ONE > TWO'],
  ],
  ['nothing if it is put back', [second, view('choosing', ['A']), second], []],
  ['only the rack if both go', [second, view('choosing', ['A']), view('waiting', [])], ['rack A']],
  [
    'two corrections as one, for good',
    [second, view('thinking', ['A ONE 0', 'B']), view('review', ['A ONE 4', 'B TWO 7'])],
    ['move 1: 9 > 4'],
  ],
  ['nothing of one that is undone', [second, view('review', ['A ONE 0']), second], []],
])('a player is told %s', (_, views, expected) => {
  expect(unread(views).map(told)).toEqual(expected);
});
