/** The notes on a member list, by their reasons. */

import type { Facts } from '@webclient/i18n/shell';

export const en = {
  onLine: (line: number, sentence: string) => `Line ${line}: ${sentence}`,
  notes: {
    title: () => 'This was taken for a title, and passed over.',
    not_a_row: () => 'This was taken for a total or a remark, and passed over.',
    no_name: () => 'This has no name, and was passed over.',
    name_twice: ({ name, first }: Facts) => `${name} is also on line ${first}.`,
    table_twice: ({ table, first }: Facts) => `Table ${table} is also on line ${first}.`,
    series_unused: ({ category, series }: Facts) =>
      `Categories come from “${category}”. To use “${series}”, remove that column.`,
  },
};
