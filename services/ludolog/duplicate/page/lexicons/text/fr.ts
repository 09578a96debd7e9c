import { number } from '@webclient/i18n/format';
import type { en } from './en';

const count = (how: number, noun: string) => `${number(how)} ${noun}${how < 2 ? '' : 's'}`;

export const fr: typeof en = {
  title: 'Lexiques',
  why: 'Les parties de ce serveur peuvent se jouer avec ces listes de mots. L’ODS, la liste officielle, est protégé et n’est pas fourni avec Ludolog.',
  name: 'Nom',
  tiles: 'Lettres',
  words: 'Mots',
  shipped: '(fourni avec Ludolog)',
  languages: { fr: 'Françaises', en: 'Anglaises' },
  addYours: 'Ajouter la liste de votre club',
  whoCan:
    'Seul un modérateur peut ajouter une liste. Si vous gérez ce serveur, donnez un mot de passe à votre compte, puis tapez ceci sur l’ordinateur du serveur, avec votre nom\u00a0:',
  yourName: 'NOM',
  thenReload: 'Rechargez ensuite cette page. Sinon, demandez à la personne qui gère le serveur.',
  addWhy:
    'Choisissez un fichier texte avec un mot par ligne, ou son zip. Tout le monde pourra jouer avec cette liste, et personne ne pourra la télécharger.',
  chooseList: 'Choisir un fichier',
  add: 'Ajouter la liste',
  reading: 'Lecture de la liste…',
  replace: 'Remplacer la liste',
  replaceWhy: ({ name, words }) =>
    `Une liste de ${count(words, 'mot')} s’appelle déjà ${name}. Les nouvelles parties utiliseront votre fichier à sa place. Les parties commencées gardent l’ancienne liste.`,
  added: ({ name, words }) =>
    `La liste ${name} est ajoutée, avec ${count(words, 'mot')}. On peut jouer avec dès maintenant.`,
  dropped: (cause, how) => `${count(how, 'entrée')} écartée${how < 2 ? '' : 's'} (${cause})\u00a0:`,
  causes: {
    hyphenated: 'trait d’union',
    'not only letters': 'autres signes que des lettres',
    'too short': 'une seule lettre',
    'too long': 'plus de 15 lettres',
    repeated: 'doublon',
    'several words': 'plusieurs mots',
    'not starting with a word': 'pas de mot en tête',
    'title or header': 'titre ou en-tête',
  },
  example: ({ line, text }) => `«\u00a0${text}\u00a0» (ligne ${number(line)})`,
  definitions: (lines, example) =>
    `La fin de ${count(lines, 'ligne')} a été prise pour une définition, comme ${example}`,
};
