/** Ratings after a duel, by the Plackett-Luce model, as the server counts them. */

const SCALE = 1000;
const STEPS_TO_A_POINT = 25;
const FIRST_RATING = 1000;
const BETA = 25 / 6;
const TAU = 25 / 300;
const KAPPA = 0.0001;

/** In thousandths. It is rounded after each duel, so no machine's `exp` can make a difference. */
export interface Skill {
  mu: number;
  sigma: number;
}

export const FIRST_SKILL: Skill = { mu: 25_000, sigma: 8_333 };

export const ratingOf = ({ mu, sigma }: Skill): number =>
  FIRST_RATING + Math.floor((mu - 3 * sigma) / STEPS_TO_A_POINT);

const varianceOf = ({ sigma }: Skill) => (sigma / SCALE) ** 2 + TAU ** 2;

export function afterDuel(own: Skill, rival: Skill, won: boolean): Skill {
  const variance = varianceOf(own);
  const spread = Math.sqrt(variance + varianceOf(rival) + 2 * BETA ** 2);
  const chance = 1 / (1 + Math.exp((rival.mu - own.mu) / SCALE / spread));
  const gain = (variance / spread) * (Number(won) - chance);
  const learnt = (Math.sqrt(variance) / spread) ** 3 * chance * (1 - chance);
  const sigma = Math.sqrt(variance * Math.max(1 - learnt, KAPPA));
  return {
    mu: Math.round(own.mu + gain * SCALE),
    sigma: Math.min(own.sigma, Math.round(sigma * SCALE)),
  };
}
