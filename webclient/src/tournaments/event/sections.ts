/** Cuts a bracket of any size into sections that each fit a page. */

import type { Match } from '../api';

const MOST_IN_A_COLUMN = 16;

/** A column for each round, from left to right. */
export type Section = Match[][];

/** The finals of a double elimination follow on from its upper bracket. */
export function columnsOf(matches: Match[], brackets: string[]): Section {
  return brackets.flatMap((bracket) => {
    const rounds: Section = [];
    for (const match of matches)
      if (match.bracket === bracket) (rounds[match.round - 1] ??= []).push(match);
    return rounds.filter(Boolean).map((round) => round.sort((a, b) => a.slot - b.slot));
  });
}

/**
 * Each section is a whole subtree, so no connector leaves it except from its last match. The last
 * section reaches back to the quarter-finals at least, and so may repeat matches of those before.
 */
export function sectionsOf(columns: Section): Section[] {
  if (!columns.length) return [];
  const parts = Math.ceil(columns[0].length / MOST_IN_A_COLUMN);
  if (parts === 1) return [columns];
  const tier = columns.filter((column) => column.length >= parts);
  const sections = Array.from({ length: parts }, (_, part) =>
    tier.map((column) => {
      const size = column.length / parts;
      return column.slice(part * size, (part + 1) * size);
    }),
  );
  const lastRounds = columns.findIndex((column) => column.length <= MOST_IN_A_COLUMN / 2);
  return [...sections, ...sectionsOf(columns.slice(Math.min(tier.length, lastRounds)))];
}
