import type { ComponentChildren } from 'preact';
import { duration, percentage } from '@webclient/i18n/format';
import { t } from '@webclient/i18n/shell';
import { page } from '../addresses';
import { isTop, percentOf, totalOf } from '../rules/results';
import { signed } from '../text/figures';
import { text } from '../text/text';
import type { Sitting } from './sitting';
import { tableText } from './text/text';

export function Ending({ sitting, children }: { sitting: Sitting; children: ComponentChildren }) {
  const { you, turns, tops, quit, options, standings, invitation } = sitting.view.value;
  const { gameId } = sitting;
  const results = you?.results ?? [];
  const total = totalOf(results);
  const found = results.filter((result, index) => isTop(result, turns[index])).length;
  const own = standings.find(({ player_id }) => player_id === sitting.me);
  return (
    <section class="card stack dup-ending">
      <h2>{quit ? text().givenUp : text().over}</h2>
      {you && tops > 0 && (
        <div>
          <p class="stopwatch">
            {options.topping && own ? duration(own.ms, 1) : percentage(percentOf(total, tops))}{' '}
            {options.table && own && <span class="badge">{t().place(own.rank)}</span>}
          </p>
          <p>{text().outOf(total, tops, signed(total - tops))}</p>
          <p class="aside">{text().topsFound(found, turns.length)}</p>
        </div>
      )}
      {gameId && options.arbitration && tops > 0 && (
        <div class="cluster">
          <a class="button primary" href={page.results(gameId, invitation)}>
            {tableText().results}
          </a>
          {you && (
            <a class="button" href={page.print(gameId, invitation, 'records')}>
              {tableText().yourRecord}
            </a>
          )}
        </div>
      )}
      {children}
    </section>
  );
}
