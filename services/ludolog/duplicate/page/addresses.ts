import type { Query } from '@webclient/api/http';
import { to } from '@webclient/shell/router';

export const page = {
  hall: to.ownPage('duplicate'),
  sheet: to.ownPage('duplicate/sheet'),
  words: to.ownPage('duplicate/words'),
  table: to.ownPage('duplicate/table'),
  analysis: (query?: Query) => to.ownPage('duplicate/analysis', query),
  offline: (lexicon: string, number: number) =>
    to.ownPage(`duplicate/offline/${lexicon}/${number}`),
  projector: (gameId: string, code: string | null) =>
    `${to.game(gameId)}${code ? `/watch/${code}` : ''}?projector`,
};
