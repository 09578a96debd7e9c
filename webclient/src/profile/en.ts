export const en = {
  ranks: 'Ranks',
  noRanks: 'No ranked result yet.',
  bests: 'Personal bests',
  progress: 'Over time',
  rating: (board: string) => `Rating · ${board}`,
  describeGraph: (label: string, games: number, first: string, last: string) =>
    `${label} over ${games} games, from ${first} to ${last}.`,
  rivals: 'Head to head',
  record: { won: 'Won', lost: 'Lost', drawn: 'Drawn' },
  history: 'Games',
  noHistory: 'No finished game yet.',
  noneFit: 'No game fits these filters.',
  game: 'Game',
  result: 'Result',
  all: 'All',
  against: (name: string) => `Against ${name}`,
  everyRival: 'Show every rival',
};
