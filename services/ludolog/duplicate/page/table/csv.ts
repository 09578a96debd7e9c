import type { Language, Standing } from '../wire';

/** It tells a spreadsheet that the file is UTF-8. */
const BOM = '\ufeff';

/** A spreadsheet would run a cell that starts like a formula, and reformat one like a number. */
function asText(cell: string): string {
  const guarded = /^\p{L}/u.test(cell) ? cell : `'${cell}`;
  return `"${guarded.replaceAll('"', '""')}"`;
}

interface Wording {
  /** Rank, player, total, negative, percentage, solos and, for topping, seconds. */
  heads: string[];
  nameOf: (standing: Standing) => string;
  /** French spreadsheets expect semicolons, and commas in numbers. */
  language: Language;
}

export function standingsCsv(standings: Standing[], { heads, nameOf, language }: Wording): string {
  const [separator, point] = language === 'fr' ? ';,' : ',.';
  const decimal = (value: number) => value.toFixed(2).replace('.', point);
  const rows = standings.map((standing) => {
    const { rank, total, negative, percent, solos, ms } = standing;
    const figures = [total, negative, decimal(percent / 100), solos, decimal(ms / 1000)];
    return [rank, asText(nameOf(standing)), ...figures].slice(0, heads.length);
  });
  return BOM + [heads.map(asText), ...rows].map((row) => `${row.join(separator)}\r\n`).join('');
}
