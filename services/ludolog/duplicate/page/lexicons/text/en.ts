import { number } from '@webclient/i18n/format';
import type { ListedLexicon } from '../../routes';

const count = (how: number, noun: string) => `${number(how)} ${noun}${how === 1 ? '' : 's'}`;

export const en = {
  title: 'Lexicons',
  why: 'Games on this server can use these word lists. The ODS, the official French list, is proprietary and does not come with Ludolog.',
  name: 'Name',
  tiles: 'Tiles',
  words: 'Words',
  shipped: '(comes with Ludolog)',
  languages: { fr: 'French', en: 'English' },
  addYours: 'Add your club’s list',
  whoCan:
    'Only a moderator can add a list. If you run this server, give your account a password, and type this on the server’s computer with your own name:',
  yourName: 'NAME',
  thenReload: 'Then reload this page. Otherwise, ask whoever runs the server.',
  addWhy:
    'Choose a text file with one word on each line, or a zip of it. Everyone can then play with the list, and nobody can download it.',
  chooseList: 'Choose a file',
  add: 'Add the list',
  reading: 'Reading the list…',
  replace: 'Replace the list',
  replaceWhy: ({ name, words }: ListedLexicon) =>
    `There is already a list called ${name}, with ${count(words, 'word')}. New games will use your file in its place. Games that have begun keep the old list.`,
  added: ({ name, words }: ListedLexicon) =>
    `${name} has been added, with ${count(words, 'word')}. Games can use it now.`,
  dropped: (cause: string, how: number) => `Dropped ${number(how)} as ${cause}:`,
  causes: {
    hyphenated: 'hyphenated',
    'not only letters': 'not only letters',
    'too short': 'too short',
    'too long': 'too long',
    repeated: 'repeated',
    'several words': 'several words',
    'not starting with a word': 'not starting with a word',
    'title or header': 'title or header',
  },
  example: ({ line, text }: { line: number; text: string }) => `“${text}” (line ${number(line)})`,
  definitions: (lines: number, example: string) =>
    `The rest of ${count(lines, 'line')} was passed over as definitions, such as ${example}`,
};
