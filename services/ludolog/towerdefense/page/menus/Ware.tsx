import type { ComponentChildren } from 'preact';
import { number } from '@webclient/i18n/format';
import { ITEMS } from '../art/items';
import { Picture } from '../art/Picture';
import { text } from '../text/text';
import { STATS, type Item, type Stat } from '../wire/content';
import { TICKS_A_SECOND, TILE } from '../wire/grid';

/** A stat in a player's terms: tiles and seconds in place of units and ticks. */
function reading(stat: Stat, value: number): string {
  if (stat === 'range' || stat === 'splash') return text().tiles(value / TILE);
  if (stat === 'cooldown') return `${number(TICKS_A_SECOND / value, 1)}/s`;
  if (stat === 'reload') return `${number(value / TICKS_A_SECOND, 1)} s`;
  return stat === 'slow' ? text().percent(value) : number(value);
}

/** An item's card, in the shop or among the upgrades. */
export function Ware({ item, children }: { item: Item; children?: ComponentChildren }) {
  const [name, role] = text().items[item.id];
  const stats = STATS.filter((stat) => item[stat] > (stat === 'targets' ? 1 : 0));
  return (
    <article class="card td-ware" aria-label={name}>
      <header>
        <Picture of={ITEMS[item.id]} />
        <div>
          <h3>{name}</h3>
          <p class="aside">{role}</p>
        </div>
      </header>
      <dl class="td-stats">
        {stats.map((stat) => (
          <div key={stat}>
            <dt>{text().stats[stat]}</dt>
            <dd>{reading(stat, item[stat])}</dd>
          </div>
        ))}
        {item.cost > 0 && (
          <div>
            <dt>{text().scrap}</dt>
            <dd>{item.cost}</dd>
          </div>
        )}
      </dl>
      {children}
    </article>
  );
}
