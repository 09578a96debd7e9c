/** Why a sheet or a lexicon cannot be used. */

import { number } from '@webclient/i18n/format';
import type { Facts } from '@webclient/i18n/shell';
import { causeOf } from './cause';

const SHAPE = 'A move has its number, rack, word, square and score, as in 1 EJORUXZ JOUER H4 40.';
const EXPORT = 'Export the game as text from the program that made it.';
const COPY = 'Copy its table of moves, and paste it here.';
const FOREIGN: Facts = {
  office: 'This is an office document. Save it as CSV or as text.',
  archive: 'This is an archive. Unpack it first.',
  pdf: `This is a PDF document. ${COPY}`,
  rtf: 'This is an RTF document. Save it as plain text.',
  picture: 'This is a picture. Type its moves as text.',
  sqlite: `This is an SQLite database. ${EXPORT}`,
  html: `This is a web page. ${COPY}`,
  xml: `This is an XML document. ${EXPORT}`,
  json: `This is a JSON file. ${EXPORT}`,
  gcg: 'This is a two-player game in GCG. Only duplicate games are read.',
  binary: 'This file is not text. Use the text export of DupliTop, or the FFSc’s live export.',
  encoding: 'The encoding of this file is not known. Save it as UTF-8.',
};

export const en = {
  foreign_sheet: ({ kind }: Facts) => FOREIGN[kind],
  unreadable_sheet: 'The browser could not read this file. Choose it again.',
  large_sheet: ({ most }: Facts) => `That is no sheet: a sheet has ${most} KiB at most.`,
  long_sheet: ({ most }: Facts) => `A sheet has ${most} lines of text at most.`,
  sheet_without_moves: `No line holds a move. ${SHAPE}`,
  sheet_moves: ({ line, most }: Facts) => `Line ${line}: A game has ${most} moves at most.`,
  second_game: ({ line }: Facts) =>
    `Line ${line}: A second game starts here. Give each game a file of its own.`,
  sheet_line: ({ line, text }: Facts) =>
    `Line ${line}: “${text}” cannot be read as a move. ${SHAPE}`,
  sheet_cell: (facts: Facts) => `Line ${facts.line}: ${causeOf(facts)}`,
  sheet_rack: (facts: Facts) =>
    `Line ${facts.line}: ${facts.rack} cannot be drawn. ${causeOf(facts)}`,
  sheet_move: (facts: Facts) =>
    `Line ${facts.line}: ${facts.played} cannot be played at ${facts.coord}. ${causeOf(facts)}`,

  large_eliot: ({ most, tags }: Facts) =>
    `A game saved by Eliot has ${most} MiB and ${number(Number(tags))} tags at most.`,
  eliot_damaged: ({ line }: Facts) =>
    `Line ${line}: This file is cut short or damaged. Save the game again in Eliot.`,
  eliot_format: ({ format }: Facts) =>
    `Eliot’s formats 1 and 2 are read, and this file has format “${format}”.`,
  eliot_free_game:
    'This is a free game, where each player has their own rack. Only duplicate games are read.',
  eliot_variant: ({ line, name }: Facts) =>
    `Line ${line}: “${name}” is not a kind of game that Ludolog plays.`,
  eliot_letters: 'This game was played with other tiles than A to Z and the blank.',
  eliot_unplayed: 'This game was saved before its first word was placed.',
  not_for_eliot: 'Eliot has no 7 and 8, so this game cannot be saved for it.',

  no_lexicon: ({ lexicons }: Facts) => `This server has no such lexicon. It has ${lexicons}.`,
  lexicon_gone: ({ lexicon }: Facts) =>
    `The server has lost the words of the lexicon ${lexicon}. Tell whoever runs it.`,
  damaged_lexicon: ({ lexicon }: Facts) =>
    `The lexicon ${lexicon} is damaged. Tell whoever runs the server.`,
  newer_lexicon: ({ lexicon }: Facts) =>
    `The lexicon ${lexicon} needs a newer Ludolog. Tell whoever runs the server.`,
};
