import { number } from '@webclient/i18n/format';
import { fr as KINDS } from './kinds';
import type { en } from './refusals.en';

const COMMAND = 'Ajoutez-la sur l’ordinateur du serveur, avec ludolog duplicate lexicon add.';

export const fr: typeof en = {
  no_list_chosen: 'Choisissez d’abord le fichier.',
  unreadable_list: 'Le navigateur n’a pas pu lire ce fichier. Choisissez-le à nouveau.',
  lexicon_name:
    'Un nom compte de 1 à 24 lettres sans accent, chiffres, - et _, et commence par une lettre ou un chiffre.',
  shipped_lexicon: ({ lexicon }) =>
    `Le lexique ${lexicon} est fourni avec Ludolog. Choisissez un autre nom.`,
  lexicon_exists: ({ lexicon }) =>
    `Quelqu’un vient d’ajouter une autre liste nommée ${lexicon}. Renvoyez la vôtre pour la remplacer.`,
  cannot_store_lexicon:
    'Le serveur ne peut pas enregistrer la liste\u00a0: son dossier de lexiques est en lecture seule, ou son disque est plein.',
  large_word_list: ({ most }) =>
    `Une liste de mots fait ${most} Mio au plus, une fois décompressée.`,
  long_word_list: ({ most }) => `Une liste compte ${number(Number(most))} lignes ou mots au plus.`,
  list_too_rich: `Cette liste est trop grande pour la page. ${COMMAND}`,
  list_too_slow: `La lecture de cette liste a pris trop de temps. ${COMMAND}`,
  damaged_archive: 'L’archive est abîmée ou protégée par un mot de passe.',
  archive_files: ({ files }) =>
    `L’archive contient ${files} fichiers. Donnez la liste seule, enregistrée en texte.`,
  unusual_archive: 'L’archive est compressée d’une façon inhabituelle. Décompressez-la d’abord.',
  foreign_word_list: ({ kind }) =>
    `Ce fichier semble être ${KINDS[kind]}. Enregistrez la liste en texte, en UTF-8.`,
  hunspell:
    'Ce fichier vient d’un dictionnaire Hunspell, qui n’a ni pluriels ni conjugaisons. Donnez une liste de toutes les formes de chaque mot.',
  ambiguous_list: ({ line, text }) =>
    `Ligne ${line}\u00a0: «\u00a0${text}\u00a0» peut être plusieurs mots, ou un mot et sa définition. Mettez un mot par ligne, ou ajoutez une première ligne Mot;Définition.`,
  list_columns: ({ line }) =>
    `Ligne ${line}\u00a0: Quand des espaces séparent les colonnes, les mots doivent être dans la première.`,
  list_csv: ({ line }) =>
    `Ligne ${line}\u00a0: Ce n’est pas du CSV valide. Vérifiez ses guillemets.`,
  no_words: 'Aucune ligne ne commence par un mot de 2 à 15 lettres.',
};
