/** The sentences in which an arbiter tells the hall the news. */

import { columnOf, rowOf, startOf } from '../../rules/board';
import { BLANK, isBlank } from '../../rules/tiles';
import type { Move } from '../../wire';
import type { News } from './news';
import { hallText } from './text/text';

const spellingWord = (letter: string): string =>
  hallText().alphabet[letter.toUpperCase().charCodeAt(0) - 'A'.charCodeAt(0)];

function tilesSaid(tiles: string): string {
  const { blank, letter } = hallText().said;
  return [...tiles].map((it) => (it === BLANK ? blank : letter(it, spellingWord(it)))).join(', ');
}

function rackSaid(move: number, draw: string): string[] {
  const { said } = hallText();
  const [drawn, kept] = draw.replace('-', '').split('+').reverse();
  return [
    said.move(move),
    draw.startsWith('-') && said.redraw,
    kept && said.kept(tilesSaid(kept)),
    drawn && (kept ? said.added : said.rack)(tilesSaid(drawn)),
  ].filter((sentence): sentence is string => !!sentence);
}

function topSaid({ word, coord, score }: Move, top: number): string[] {
  const { said, alphabet } = hallText();
  const { square, down } = startOf(coord);
  const place = [alphabet[rowOf(square)], columnOf(square) + 1];
  const letters = [...word].map((it) =>
    isBlank(it) ? said.blankAs(spellingWord(it)) : spellingWord(it),
  );
  return [
    // A voice would spell out a word in capitals.
    (score === top ? said.top : said.placed)(word.toLowerCase()),
    said.where((down ? place.reverse() : place).join(' '), down, score),
    `${letters.join(', ')}.`,
  ];
}

export function sentencesFor(news: News): string[] {
  const { notices, said } = hallText();
  switch (news.type) {
    case 'rack':
      return rackSaid(news.move, news.draw);
    case 'top':
      return topSaid(news.placed, news.top);
    case 'wordBack':
      return [notices.wordBack(news.word.toLowerCase())];
    case 'rackBack':
    case 'playedOut':
      return [notices[news.type]];
    default:
      return [said[news.type]];
  }
}
