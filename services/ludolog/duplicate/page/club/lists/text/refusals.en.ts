/** Why a member list cannot be read. */

import type { Facts } from '@webclient/i18n/shell';

export const en = {
  foreign_list: ({ kind }: Facts): string =>
    kind === 'encoding'
      ? 'The encoding of this file is not known. Save it as CSV, in UTF-8.'
      : 'This file is not a table in plain text. Save it as CSV from your spreadsheet.',
  large_list: ({ most }: Facts) => `A list has ${most} KiB at most.`,
  long_list: ({ most }: Facts) => `A list has ${most} lines at most.`,
  list_empty: 'This list has no name. Put one on each line, or under a heading such as Name.',
  list_wide: ({ line, most }: Facts) => `Line ${line}: A line has ${most} characters at most.`,
  list_quote: ({ line }: Facts) =>
    `Line ${line}: A quote (") opens here, and takes in the next lines. Close it or remove it.`,
  list_twins: ({ line, first, second }: Facts) =>
    `Line ${line}: The columns “${first}” and “${second}” mean the same. Remove or rename one.`,
  list_cells: ({ line, count, due }: Facts) =>
    `Line ${line}: The header has ${due} cells, and this line has ${count}. Use the header’s separator, and put quotes around a cell that holds it.`,
  list_above: ({ line }: Facts) =>
    `Line ${line}: This member stands above the header. Move the header to the top.`,
  list_error: ({ line, value }: Facts) =>
    `Line ${line}: “${value}” is a spreadsheet’s error. Type the value in its place.`,
  list_name: ({ line }: Facts) =>
    `Line ${line}: This seems to hold more than a name. Give each thing a column of its own, under a header such as Name;Table;Category.`,
  list_long: ({ line, value, most }: Facts) =>
    `Line ${line}: “${value}…” is longer than ${most} characters. Shorten it.`,
  list_table: ({ line, value, most }: Facts) =>
    `Line ${line}: “${value}” is no table number. Give one from 1 to ${most}, or none.`,
};
