/** Why a move, a command or a download is refused. */

import type { Facts } from '@webclient/i18n/shell';

const tilesIn = (tiles: string) => [...tiles].map((it) => (it === '?' ? 'a blank' : it)).join(', ');

export const en = {
  unknown_word: ({ words, lexicon }: Facts) =>
    `${words.replaceAll(' ', ', ')} ${words.includes(' ') ? 'are' : 'is'} not in the lexicon ${lexicon}.${lexicon === 'fr' ? ' That is not the ODS.' : ''}`,
  one_joker: 'Each rack of a joker game holds exactly one blank, typed as ?.',
  not_on_rack: ({ tiles }: Facts) => `The rack lacks ${tilesIn(tiles)}.`,
  not_in_bag: ({ tiles }: Facts) => `The bag lacks ${tilesIn(tiles)}.`,
  occupied: ({ square, tile }: Facts) => `${square} already holds ${tile}.`,
  off_board: ({ word }: Facts) => `${word} runs off the board.`,
  incomplete: ({ word }: Facts) => `With the tiles that it touches, the word is ${word}.`,
  too_many: ({ most }: Facts) => `A move lays ${most} tiles at most.`,
  rack_size: ({ most }: Facts) => `A rack has ${most} tiles at most.`,
  board: ({ square }: Facts) => `This board cannot be${square ? `: see ${square}` : ''}.`,
  apart: 'The word must touch a tile on the board.',
  centre: 'The first word runs across and covers H8.',
  no_tile: 'That word is on the board already.',
  no_square: 'Add its square: H4 across, or 4H down.',
  square: 'A square is H4 across, or 4H down.',
  spelling: 'A word has 2 to 15 letters.',
  blank_letter: 'A blank needs a letter, as in MAiSON.',
  rack: 'A rack has the letters A to Z, and ? for a blank.',
  scattered: 'The tiles must be in one row or one column.',
  gap: 'There is a gap between the tiles.',
  nothing: 'Lay a word first.',
  compiling: 'The server is preparing its solver, as it does once after being installed.',
  closed_lexicon: ({ lexicon }: Facts) => `The lexicon ${lexicon} cannot be downloaded.`,
  changed_lexicon: ({ lexicon }: Facts) =>
    `The server’s lexicon ${lexicon} has changed, and its games with it. This one stays on this device.`,
  no_storage: 'This browser’s storage is full or switched off.',
  not_kept: 'This game is no longer on this device. It was handed in or removed in another tab.',
  would_be_aid: 'The answer is not shown, so your game under way keeps its ranking.',
  lexicon_not_here: 'This server does not have that lexicon. Choose another in the options.',
  unplayable_sheet: ({ move }: Facts) =>
    `Move ${move} of the sheet cannot be played with this formula and lexicon.`,
  not_the_arbiter: 'Only the host of this game can do that.',
  not_at_the_table: 'You are not playing in this game.',
  not_a_table: 'This game is for one player, and is not a table.',
  table_full: ({ most }: Facts) => `The table is full: it seats ${most} players.`,
  too_many_joins: ({ most }: Facts) =>
    `You have joined this table ${most} times, which is the most allowed.`,
  too_many_tries: ({ most }: Facts) =>
    `You have prepared ${most} moves with this rack. Validate the best.`,
  too_many_table_pauses: ({ most }: Facts) => `A game can be paused ${most} times at most.`,
  move_still_open: 'The move is still open, so the next cannot begin.',
  move_closed: 'That move has already closed.',
  already_validated: 'You have already validated your move.',
  table_paused: 'The host has paused the game. Play once it resumes.',
  table_not_paused: 'The game has already resumed.',
  clock_not_running: 'The game is already paused, or the time is up.',
  still_dealing: 'The tiles are still being drawn. Try again in a moment.',
  begun_online: 'This game was begun on the server, so it cannot be handed in.',
};
