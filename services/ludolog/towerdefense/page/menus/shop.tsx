import { Icon } from '@webclient/ui/Icon';
import { useGrace } from '@webclient/ui/useGrace';
import type { Figure } from '../art/figure';
import { ITEMS } from '../art/items';
import { Picture } from '../art/Picture';
import { text } from '../text/text';
import type { Item, Sort } from '../wire/content';
import type { Aisle } from '../wire/profile';
import { affordableItems } from './means';
import { Door, Price, Sheet } from './Sheet';
import type { Desk } from './useDesk';
import { Ware } from './Ware';

const SORTS: Record<Aisle, Sort> = { weapons: 'weapon', buildings: 'building', turrets: 'turret' };

export function Shop({ profile, fire }: Desk) {
  const { doors } = text();
  const door = (aisle: Aisle, sign: Figure, transition: string) => (
    <Door
      sign={sign}
      words={doors[aisle]}
      affordable={affordableItems(profile).filter(({ sort }) => sort === SORTS[aisle]).length}
      onClick={() => fire(transition)}
    />
  );
  return (
    <Sheet title={doors.shop[0]} narrow onBack={() => fire('t23')}>
      {door('weapons', ITEMS.launcher, 't105')}
      {door('turrets', ITEMS.tesla, 't109')}
      {door('buildings', ITEMS.post, 't107')}
    </Sheet>
  );
}

function Offer({ item: { id, price }, profile: { owned, coins }, send }: Desk & { item: Item }) {
  // A second tap on the door that led here must not buy.
  const ready = useGrace();
  if (owned[id]) {
    return (
      <p class="judgement good">
        <Icon name="check" /> {text().owned}
      </p>
    );
  }
  return (
    <button
      class="button primary"
      disabled={coins < price}
      aria-disabled={!ready}
      onClick={() => ready && send({ type: 'buy', item: id })}
    >
      {coins >= price && text().buy} <Price coins={price} />
      {coins < price && <small>{text().coinsShort(price - coins)}</small>}
    </button>
  );
}

export function Shelves(desk: Desk) {
  const { profile, fire } = desk;
  const aisle = profile.screen as Aisle;
  const items = Object.values(profile.content.items).filter(({ sort }) => sort === SORTS[aisle]);
  return (
    <Sheet title={text().doors[aisle][0]} onBack={() => fire('t106', 't108', 't110')}>
      <div class="td-wares">
        {items.map((item) => (
          <Ware key={item.id} item={item}>
            <Offer {...desk} item={item} />
          </Ware>
        ))}
      </div>
    </Sheet>
  );
}

export function Bought({ profile: { bought }, fire }: Desk) {
  return (
    <Sheet title={text().bought} narrow>
      <div class="card stack td-notice">
        {bought && <Picture of={ITEMS[bought]} />}
        {bought && <p class="td-lead">{text().inYourKit(text().items[bought][0])}</p>}
        <button class="button primary large" onClick={() => fire('t120')}>
          {text().onward}
        </button>
      </div>
    </Sheet>
  );
}
