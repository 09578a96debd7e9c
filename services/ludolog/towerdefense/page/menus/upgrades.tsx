import { useRef } from 'preact/hooks';
import { useGrace } from '@webclient/ui/useGrace';
import { text } from '../text/text';
import type { Item } from '../wire/content';
import { nextPrice } from './means';
import { Price, Sheet } from './Sheet';
import type { Desk } from './useDesk';
import { Ware } from './Ware';

function Branch({ item, branch, profile, busy, send }: Desk & { item: Item; branch: number }) {
  const { stat, step, prices } = item.branches[branch];
  const tiers = profile.owned[item.id] ?? [];
  const tier = tiers[branch];
  const price = nextPrice(item, tiers, branch);
  const gain = text().gain(stat, step);
  const row = useRef<HTMLDivElement>(null);
  // The same button sells the next tier, which a second tap or a held key must not buy.
  const ready = useGrace(tier) && !busy;

  function buy(): void {
    if (!ready) return;
    // The button may be gone after this.
    row.current?.focus({ preventScroll: true });
    send({ type: 'upgrade', item: item.id, branch, tier: tier + 1 });
  }

  return (
    <div class="td-branch" ref={row} tabIndex={-1}>
      <span>{gain}</span>
      <span class="td-tiers" role="img" aria-label={text().tier(tier, prices.length)}>
        {prices.map((_, index) => (
          <i key={index} class={index < tier ? 'reached' : undefined} />
        ))}
      </span>
      {price === null ? (
        <span class="badge">{tier < prices.length ? text().branchClosed : text().branchDone}</span>
      ) : (
        <button
          class="button primary"
          aria-label={text().upgradeFor(gain, price)}
          disabled={profile.coins < price}
          aria-disabled={!ready}
          onClick={buy}
        >
          <Price coins={price} />
        </button>
      )}
    </div>
  );
}

export function Upgrades(desk: Desk) {
  const items = Object.values(desk.profile.kit).filter(({ branches }) => branches.length);
  return (
    <Sheet title={text().doors.upgrades[0]} onBack={() => desk.fire('t21')}>
      <p class="aside">{text().oneBranch}</p>
      <div class="td-wares">
        {items.map((item) => (
          <Ware key={item.id} item={item}>
            {item.branches.map((_, branch) => (
              <Branch key={branch} {...desk} item={item} branch={branch} />
            ))}
          </Ware>
        ))}
      </div>
    </Sheet>
  );
}
