/** Why an arbiter's or a corrector's act is refused. */

import type { Facts } from '@webclient/i18n/shell';

export const en = {
  short_rack: ({ due }: Facts) => `This rack needs ${due} tiles.`,
  kept_missing: ({ tiles }: Facts) =>
    `The rack lacks ${tiles}, which stayed from the last move. If it was drawn afresh, begin with -.`,
  unbalanced_rack: ({ least }: Facts) =>
    `A rack needs at least ${least === '1' ? 'one vowel and one consonant' : 'two vowels and two consonants'}. Put it back and draw afresh, beginning with -.`,
  above_top: ({ most }: Facts) => `No move scores more than ${most}. Enter the word.`,
  set_word: 'This game’s later racks follow from its own word, so no other can be placed.',
  not_a_top: ({ score, top }: Facts) => `That scores ${score}, and the top is ${top}.`,
  not_arbitrated: 'That needs a table with an arbiter, such as a club evening.',
  not_a_corrector: 'Only the arbiter and the correctors can do that.',
  turned_down: 'The arbiter has not taken you as a corrector.',
  too_many_correctors: ({ most }: Facts) =>
    `A table has ${most} correctors at most, with those who have offered.`,
  too_many_rulings: ({ most }: Facts) =>
    `This game holds ${most} slips and rulings, so it can only be finished.`,
  moved_on: 'The game is no longer at that point.',
  played_out: 'No rack is left to draw.',
  word_not_placed: 'Place the latest word, or take its rack back, before you finish.',
  slips_missing: ({ count }: Facts) => `Slips are still missing: ${count}.`,
  two_slips: ({ move, tables }: Facts) => `Move ${move} already has a slip from table ${tables}.`,
  no_such_slip: ({ move, table }: Facts) => `Move ${move} has no slip from table ${table}.`,
  other_rack: ({ move }: Facts) => `Move ${move} has been taken back, and has another rack now.`,
  slip_too_early: ({ move }: Facts) => `The word of move ${move} has not been placed yet.`,
  word_in_game: ({ word }: Facts) =>
    `${word} is one of this game’s own words, so it cannot be refused.`,
  unknown_table: ({ tables }: Facts) => `Nobody sits at table ${tables}.`,
  table_taken: ({ tables }: Facts) => `Someone already sits at table ${tables}.`,
  both_played: ({ move }: Facts) =>
    `Both have a slip for move ${move}. Take one of them out first.`,
  aids_forbidden: 'The arbiter of your table allows no aids while a move is open.',
};
