import type { en } from './en';

export const fr: typeof en = {
  onLine: (line, sentence) => `Ligne ${line}\u00a0: ${sentence}`,
  notes: {
    title: () => 'Cette ligne a été prise pour un titre, et ignorée.',
    not_a_row: () => 'Cette ligne a été prise pour un total ou une remarque, et ignorée.',
    no_name: () => 'Cette ligne n’a pas de nom, et a été ignorée.',
    name_twice: ({ name, first }) => `${name} figure aussi à la ligne ${first}.`,
    table_twice: ({ table, first }) => `La table ${table} figure aussi à la ligne ${first}.`,
    series_unused: ({ category, series }) =>
      `Les catégories viennent de «\u00a0${category}\u00a0». Pour utiliser «\u00a0${series}\u00a0», supprimez cette colonne.`,
  },
};
