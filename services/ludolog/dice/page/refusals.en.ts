import type { Facts } from '@webclient/i18n/shell';

export const en = {
  not_your_run: 'This run is someone else’s, so you can only look at it.',
  long_run: 'This run has reached its limit of moves. Start a new game.',
  long_seed: ({ most }: Facts) => `Your seed can have ${most} characters at most.`,
  bad_call: ({ most }: Facts) => `The number must be from 2 to ${most}.`,
  bad_stake: ({ most }: Facts) => `The stake must be from 1 to your score, which is now ${most}.`,
  small_stake: ({ least }: Facts) => `A win on this number pays nothing below a stake of ${least}.`,
  no_bet: 'Nothing was rolled: that bet has been rolled or cleared in another tab.',
  other_bet: ({ stake, number }: Facts) =>
    `Nothing was rolled: another tab has changed the bet to ${stake} on ${number}.`,
};
