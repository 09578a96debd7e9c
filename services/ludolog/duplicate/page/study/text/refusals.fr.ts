import { number } from '@webclient/i18n/format';
import type { Facts } from '@webclient/i18n/shell';
import { causeOf } from './cause';
import type { en } from './refusals.en';

const SHAPE =
  'Un coup donne son numéro, son tirage, son mot, sa référence et son score, comme dans 1 EJORUXZ JOUER H4 40.';
const EXPORT = 'Exportez la partie en texte depuis le logiciel qui l’a créée.';
const COPY = 'Copiez son tableau des coups et collez-le ici.';
const FOREIGN: Facts = {
  office: 'C’est un document de bureautique. Enregistrez-le en CSV ou en texte.',
  archive: 'C’est une archive. Décompressez-la d’abord.',
  pdf: `C’est un document PDF. ${COPY}`,
  rtf: 'C’est un document RTF. Enregistrez-le en texte brut.',
  picture: 'C’est une image. Recopiez ses coups en texte.',
  sqlite: `C’est une base de données SQLite. ${EXPORT}`,
  html: `C’est une page web. ${COPY}`,
  xml: `C’est un document XML. ${EXPORT}`,
  json: `C’est un fichier JSON. ${EXPORT}`,
  gcg: 'C’est une partie à deux joueurs, au format GCG. Seules les parties en duplicate sont lues.',
  binary:
    'Ce fichier n’est pas du texte. Prenez l’export texte de DupliTop, ou l’export du direct de la FFSc.',
  encoding: 'L’encodage de ce fichier est inconnu. Enregistrez-le en UTF-8.',
};

export const fr: typeof en = {
  foreign_sheet: ({ kind }) => FOREIGN[kind],
  unreadable_sheet: 'Le navigateur n’a pas pu lire ce fichier. Choisissez-le de nouveau.',
  large_sheet: ({ most }) =>
    `Ce n’est pas une feuille de route\u00a0: elle fait ${most} Kio au plus.`,
  long_sheet: ({ most }) => `Une feuille de route compte ${most} lignes de texte au plus.`,
  sheet_without_moves: `Aucune ligne ne contient de coup. ${SHAPE}`,
  sheet_moves: ({ line, most }) => `Ligne ${line}\u00a0: Une partie compte ${most} coups au plus.`,
  second_game: ({ line }) =>
    `Ligne ${line}\u00a0: Une deuxième partie commence ici. Donnez un fichier à chaque partie.`,
  sheet_line: ({ line, text }) =>
    `Ligne ${line}\u00a0: «\u00a0${text}\u00a0» ne se lit pas comme un coup. ${SHAPE}`,
  sheet_cell: (facts) => `Ligne ${facts.line}\u00a0: ${causeOf(facts)}`,
  sheet_rack: (facts) =>
    `Ligne ${facts.line}\u00a0: Le tirage ${facts.rack} est impossible. ${causeOf(facts)}`,
  sheet_move: (facts) =>
    `Ligne ${facts.line}\u00a0: ${facts.played} ne peut pas se poser en ${facts.coord}. ${causeOf(facts)}`,

  large_eliot: ({ most, tags }) =>
    `Une partie enregistrée par Eliot fait ${most} Mio et ${number(Number(tags))} balises au plus.`,
  eliot_damaged: ({ line }) =>
    `Ligne ${line}\u00a0: Ce fichier est tronqué ou abîmé. Enregistrez à nouveau la partie dans Eliot.`,
  eliot_format: ({ format }) =>
    `Les formats 1 et 2 d’Eliot sont lus, et ce fichier est au format «\u00a0${format}\u00a0».`,
  eliot_free_game:
    'C’est une partie libre, où chacun a son tirage. Seules les parties en duplicate sont lues.',
  eliot_variant: ({ line, name }) =>
    `Ligne ${line}\u00a0: Ludolog ne joue pas de partie «\u00a0${name}\u00a0».`,
  eliot_letters: 'Cette partie a été jouée avec d’autres lettres que A à Z et le joker.',
  eliot_unplayed: 'Cette partie a été enregistrée avant la pose de son premier mot.',
  not_for_eliot:
    'Eliot ne connaît pas le 7 et 8\u00a0: cette partie ne peut pas être enregistrée pour lui.',

  no_lexicon: ({ lexicons }) => `Ce serveur n’a pas ce lexique. Il propose ${lexicons}.`,
  lexicon_gone: ({ lexicon }) =>
    `Le serveur a perdu les mots du lexique ${lexicon}. Prévenez la personne qui le gère.`,
  damaged_lexicon: ({ lexicon }) =>
    `Le lexique ${lexicon} est abîmé. Prévenez la personne qui gère le serveur.`,
  newer_lexicon: ({ lexicon }) =>
    `Le lexique ${lexicon} demande un Ludolog plus récent. Prévenez la personne qui gère le serveur.`,
};
