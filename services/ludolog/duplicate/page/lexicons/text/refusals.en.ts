/** Why a word list cannot be added. */

import { number } from '@webclient/i18n/format';
import type { Facts } from '@webclient/i18n/shell';
import { en as KINDS } from './kinds';

const COMMAND = 'Add it on the server’s computer, with ludolog duplicate lexicon add.';

export const en = {
  no_list_chosen: 'Choose the file first.',
  unreadable_list: 'The browser could not read this file. Choose it again.',
  lexicon_name:
    'A name has 1 to 24 letters without accents, digits, - and _, and starts with a letter or a digit.',
  shipped_lexicon: ({ lexicon }: Facts) =>
    `The lexicon ${lexicon} comes with Ludolog. Choose another name.`,
  lexicon_exists: ({ lexicon }: Facts) =>
    `Someone has just added another list called ${lexicon}. Send yours again to replace it.`,
  cannot_store_lexicon:
    'The server cannot store the list: its folder of lexicons is read-only, or its disk is full.',
  large_word_list: ({ most }: Facts) => `A word list has ${most} MiB at most, unpacked.`,
  long_word_list: ({ most }: Facts) =>
    `A word list has ${number(Number(most))} lines or words at most.`,
  list_too_rich: `This list is too large for the page. ${COMMAND}`,
  list_too_slow: `Reading this list took too long. ${COMMAND}`,
  damaged_archive: 'The archive is damaged or has a password.',
  archive_files: ({ files }: Facts) =>
    `The archive holds ${files} files. Give the word list alone, saved as text.`,
  unusual_archive: 'The archive is packed in an unusual way. Unpack it first.',
  foreign_word_list: ({ kind }: Facts) =>
    `This seems to be ${KINDS[kind]}. Save the word list as text, in UTF-8.`,
  hunspell:
    'This is part of a Hunspell dictionary, which has no plurals or conjugations. Give a list with every form of each word.',
  ambiguous_list: ({ line, text }: Facts) =>
    `Line ${line}: “${text}” may be several words, or a word and its definition. Put each word on a line of its own, or add a first line that reads Word;Definition.`,
  list_columns: ({ line }: Facts) =>
    `Line ${line}: Where spaces divide the columns, the words must be in the first.`,
  list_csv: ({ line }: Facts) => `Line ${line}: This is not valid CSV. Check its quotation marks.`,
  no_words: 'No line starts with a word of 2 to 15 letters.',
};
