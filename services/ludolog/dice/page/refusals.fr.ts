import type { en } from './refusals.en';

export const fr: typeof en = {
  not_your_run:
    'Cette partie est celle de quelqu’un d’autre\u00a0: vous ne pouvez que la regarder.',
  long_run: 'Cette partie a atteint sa limite de coups. Commencez-en une nouvelle.',
  long_seed: ({ most }) => `Votre graine peut compter ${most} caractères au plus.`,
  bad_call: ({ most }) => `Le nombre doit aller de 2 à ${most}.`,
  bad_stake: ({ most }) => `La mise doit aller de 1 à votre score, qui est maintenant de ${most}.`,
  small_stake: ({ least }) => `Sur ce nombre, une mise inférieure à ${least} ne rapporte rien.`,
  no_bet: 'Rien n’a été lancé\u00a0: ce pari a été joué ou effacé dans un autre onglet.',
  other_bet: ({ stake, number }) =>
    `Rien n’a été lancé\u00a0: un autre onglet a changé le pari en ${stake} sur le ${number}.`,
};
