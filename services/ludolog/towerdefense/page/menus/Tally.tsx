import { duration, number } from '@webclient/i18n/format';
import { text } from '../text/text';
import { TICK_MS } from '../wire/grid';
import type { Result } from '../wire/round';
import { Stars } from './Sheet';

export function Tally({
  result: { outcome, stars, score, kills, ticks, coins },
}: {
  result: Result;
}) {
  const figures = [
    [text().score, number(score)],
    [text().kills, number(kills)],
    [text().time, duration(ticks * TICK_MS)],
    ...(outcome === 'over' ? [] : [[text().coins, `+${number(coins)}`]]),
  ];
  return (
    <>
      {outcome === 'victory' && <Stars earned={stars} />}
      <dl class="td-tally">
        {figures.map(([label, figure]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}
