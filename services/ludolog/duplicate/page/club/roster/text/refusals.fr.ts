import type { en } from './refusals.en';

export const fr: typeof en = {
  seat_gone: 'Ce joueur n’est plus à la table.',
  no_table_code: 'Aucune table n’a ce code. Il est peut-être mal saisi, ou sa partie est terminée.',
};
