import type { en } from './refusals.en';

export const fr: typeof en = {
  foreign_list: ({ kind }) =>
    kind === 'encoding'
      ? 'L’encodage de ce fichier est inconnu. Enregistrez-le en CSV, en UTF-8.'
      : 'Ce fichier n’est pas un tableau en texte brut. Enregistrez-le en CSV depuis votre tableur.',
  large_list: ({ most }) => `Une liste fait ${most} Kio au plus.`,
  long_list: ({ most }) => `Une liste compte ${most} lignes au plus.`,
  list_empty:
    'Cette liste ne contient aucun nom. Mettez-en un par ligne, ou sous un en-tête tel que Nom.',
  list_wide: ({ line, most }) =>
    `Ligne ${line}\u00a0: Une ligne compte ${most} caractères au plus.`,
  list_quote: ({ line }) =>
    `Ligne ${line}\u00a0: Un guillemet (") s’ouvre ici et englobe les lignes suivantes. Fermez-le ou supprimez-le.`,
  list_twins: ({ line, first, second }) =>
    `Ligne ${line}\u00a0: Les colonnes «\u00a0${first}\u00a0» et «\u00a0${second}\u00a0» ont le même sens. Supprimez ou renommez l’une des deux.`,
  list_cells: ({ line, count, due }) =>
    `Ligne ${line}\u00a0: L’en-tête compte ${due} cellules, et cette ligne ${count}. Utilisez le séparateur de l’en-tête, et mettez entre guillemets une cellule qui le contient.`,
  list_above: ({ line }) =>
    `Ligne ${line}\u00a0: Ce membre figure au-dessus de l’en-tête. Placez l’en-tête tout en haut.`,
  list_error: ({ line, value }) =>
    `Ligne ${line}\u00a0: «\u00a0${value}\u00a0» est une erreur du tableur. Saisissez la valeur à sa place.`,
  list_name: ({ line }) =>
    `Ligne ${line}\u00a0: Il semble y avoir ici plus qu’un nom. Donnez à chaque donnée sa colonne, sous un en-tête tel que Nom;Table;Catégorie.`,
  list_long: ({ line, value, most }) =>
    `Ligne ${line}\u00a0: «\u00a0${value}…\u00a0» dépasse ${most} caractères. Abrégez ce texte.`,
  list_table: ({ line, value, most }) =>
    `Ligne ${line}\u00a0: «\u00a0${value}\u00a0» n’est pas un numéro de table. Donnez-en un de 1 à ${most}, ou aucun.`,
};
