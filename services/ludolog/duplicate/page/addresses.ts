import type { Query } from '@webclient/api/http';
import { to } from '@webclient/shell/router';

export const PRINTS = ['slips', 'sheet', 'records'] as const;

const watch = (gameId: string, code: string | null) =>
  `${to.game(gameId)}${code ? `/watch/${code}` : ''}`;

export const page = {
  hall: to.ownPage('duplicate'),
  sheet: to.ownPage('duplicate/sheet'),
  words: to.ownPage('duplicate/words'),
  table: to.ownPage('duplicate/table'),
  analysis: (query?: Query) => to.ownPage('duplicate/analysis', query),
  offline: (lexicon: string, number: number) =>
    to.ownPage(`duplicate/offline/${lexicon}/${number}`),
  evening: to.ownPage('duplicate/evening'),
  lexicons: to.ownPage('duplicate/lexicons'),
  code: (shortCode = '') => to.ownPage(`duplicate/code/${shortCode}`),
  results: (gameId: string, code: string | null) =>
    to.ownPage(`duplicate/results/${gameId}`, { code: code ?? undefined }),
  print: (gameId: string, code: string | null, what: (typeof PRINTS)[number]) =>
    to.ownPage(`duplicate/print/${gameId}/${what}`, { code: code ?? undefined }),
  watch,
  corrector: (gameId: string, code: string | null) => `${watch(gameId, code)}?correct`,
  projector: (gameId: string, code: string | null) => `${watch(gameId, code)}?projector`,
};
