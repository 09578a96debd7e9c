/** What a player's coins can buy. */

import type { Item } from '../wire/content';
import type { Profile } from '../wire/profile';

type Means = Pick<Profile, 'coins' | 'owned'> & { content: Pick<Profile['content'], 'items'> };

/** Null for a branch that is complete, or closed by the other's going past its first tier. */
export function nextPrice({ branches }: Item, tiers: number[], branch: number): number | null {
  const closed = tiers[branch] >= 1 && tiers[1 - branch] > 1;
  return closed ? null : (branches[branch].prices.at(tiers[branch]) ?? null);
}

export const affordableItems = ({ content, owned, coins }: Means): Item[] =>
  Object.values(content.items).filter(({ id, price }) => !owned[id] && price <= coins);

export function affordableUpgrades({ content, owned, coins }: Means): number {
  const prices = Object.values(content.items).flatMap((item) =>
    (owned[item.id] ?? []).map((_, branch, tiers) => nextPrice(item, tiers, branch)),
  );
  return prices.filter((price) => price !== null && price <= coins).length;
}
