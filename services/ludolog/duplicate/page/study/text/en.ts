import { number } from '@webclient/i18n/format';
import type { Facts } from '@webclient/i18n/shell';

const points = (score: string) => `${number(Number(score))} point${score === '1' ? '' : 's'}`;

export const en = {
  fileRead: (name: string) => `File: ${name}`,
  eliotToo: 'A game saved by Eliot is read too.',
  saveForEliot: 'Save for Eliot',
  atLine: (line: number, sentence: string) => `Line ${line}: ${sentence}`,
  notes: {
    unknown_word: ({ word, lexicon }: Facts) => `${word} is not in the lexicon ${lexicon}.`,
    missed_top: ({ word, score, top, top_word, top_coord }: Facts) =>
      `${word} scores ${points(score)}, and the top is ${top_word} at ${top_coord}, for ${top}.`,
    wrong_score: ({ word, score, written }: Facts) =>
      `${word} scores ${points(score)}, not ${written}.`,
    unread_score: ({ word, score, written }: Facts) =>
      `“${written}” is not a score. ${word} scores ${points(score)}.`,
    wrong_total: ({ total, written }: Facts) =>
      `The total is ${points(total)}, not ${number(Number(written))}.`,
    missing_rack: ({ rack }: Facts) =>
      `The rack is missing, so it is taken to be the tiles played, ${rack}.`,
    unanswered_rack: ({ rack }: Facts) => `No move answers the rack ${rack}.`,
    misnumbered: ({ number, before }: Facts) => `Move ${number} follows move ${before}.`,
    passed_over: () => 'This is no move, and was passed over.',
    not_joker: () =>
      'The title says joker, but the racks and scores are not those of a joker game.',
    mirrored: () => 'The first word runs down, so the game is mirrored to make it run across.',
    unfinished_turn: () => 'No word was placed in this turn, so it is left out.',
  },

  movesWith(rack: string, shown: number, all: number): string {
    if (all === 1) return `The only move with ${rack}`;
    return `${shown < all ? `The best ${shown} of` : 'All'} ${number(all)} moves with ${rack}`;
  },
  damagedBoard: 'The board in this link is cut short or damaged, so an empty one is shown.',
};
