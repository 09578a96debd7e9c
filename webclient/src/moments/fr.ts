import type { en } from './en';

export const fr: typeof en = {
  copyLink: 'Copier le lien de cet instant',
  pastTheEnd: (steps) => `Cette partie n’a pas cette étape : sa dernière est l’étape ${steps}.`,
  toLast: 'Aller à la dernière étape',
  malformed:
    'Ce n’est pas un instant. Un instant s’écrit avec l’identifiant d’une partie, puis « @ », puis le numéro d’une étape à partir de 1.',
  toStart: 'Ouvrir la partie à son début',
};
