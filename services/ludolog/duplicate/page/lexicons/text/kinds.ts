/** What a file seems to be, when it is no word list. */

import type { Facts } from '@webclient/i18n/shell';

export const en: Facts = {
  office: 'an office document',
  archive: 'an archive that cannot be opened here',
  pdf: 'a PDF document',
  rtf: 'an RTF document',
  picture: 'a picture',
  sqlite: 'a database',
  html: 'a web page',
  xml: 'an XML document',
  json: 'a JSON file',
  gcg: 'a game in GCG',
  binary: 'no text',
  encoding: 'text in an unknown encoding',
};

export const fr: Facts = {
  office: 'un document bureautique',
  archive: 'une archive qui ne s’ouvre pas ici',
  pdf: 'un document PDF',
  rtf: 'un document RTF',
  picture: 'une image',
  sqlite: 'une base de données',
  html: 'une page web',
  xml: 'un document XML',
  json: 'du JSON',
  gcg: 'une partie en GCG',
  binary: 'autre chose que du texte',
  encoding: 'du texte dans un encodage inconnu',
};
