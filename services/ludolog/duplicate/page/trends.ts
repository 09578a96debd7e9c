import type { Showing } from '@webclient/api/types';
import type { Trend } from '@webclient/games/game';
import { catalogue } from '@webclient/i18n/catalogue';
import { percentage } from '@webclient/i18n/format';

const text = catalogue(
  { club: 'Duplicate · percentage in club games', others: 'Duplicate · percentage outside clubs' },
  { club: 'Duplicate · pourcentage en club', others: 'Duplicate · pourcentage hors club' },
);

/** A game that was given up says nothing of a player, nor one in which they never scored. */
const percentOf = ({ stats }: Showing) => (stats.quit || stats.total <= 0 ? null : stats.percent);

const format = (hundredths: number) => percentage(hundredths, 1);

export const trends: Trend[] = [
  { mode: 'club', label: () => text().club, value: percentOf, format, hasBest: true },
  {
    label: () => text().others,
    // Topping is a race for the top, which is measured in time.
    value: (showing) => (['club', 'topping'].includes(showing.mode) ? null : percentOf(showing)),
    format,
  },
];
