import { language } from '@webclient/i18n/catalogue';
import { duration, number, percentage } from '@webclient/i18n/format';
import { t } from '@webclient/i18n/shell';
import { Icon } from '@webclient/ui/Icon';
import { Empty } from '@webclient/ui/states';
import { useRoster } from '../club/roster/useRoster';
import { saving } from '../download';
import { Played } from '../play/Played';
import { tableText } from '../play/text/text';
import { signed } from '../text/figures';
import { text } from '../text/text';
import type { View } from '../wire';
import { standingsCsv } from './csv';

interface StandingsProps {
  gameId: string | null;
  view: View;
  me?: string;
}

export function Standings({ gameId, view, me }: StandingsProps) {
  const { standings, answered, status, options, tops } = view;
  const { nameOf } = useRoster(gameId, view);
  if (!standings.length) return <Empty>{text().nobodyYet}</Empty>;
  const heads = text().csvHeads.slice(0, options.topping ? undefined : -1);
  const csv = () => standingsCsv(standings, { heads, nameOf, language: language.value });
  return (
    <div class="stack">
      <table class="dup-table dup-standings">
        <thead>
          <tr>
            <th>{t().rank}</th>
            {options.arbitration && <th class="figure">{tableText().tableHead}</th>}
            <th>{t().player}</th>
            <th class="figure">{options.topping ? text().time : text().total}</th>
            <th class="figure">{text().negativeShort}</th>
            <th class="figure">%</th>
          </tr>
        </thead>
        <tbody>
          {standings.map(({ player_id: id, rank, last, ...its }) => (
            <tr key={id ?? its.table} class={id === me ? 'yours' : undefined}>
              <td class="tight">
                <span class="medal" data-place={tops > 0 && rank}>
                  {tops ? rank : '–'}
                </span>
              </td>
              {options.arbitration && <td class="figure tight">{its.table}</td>}
              <th scope="row">
                <bdi>{nameOf({ player_id: id, table: its.table })}</bdi>{' '}
                {id === me && <span class="badge">{t().you}</span>}{' '}
                {its.left && <span class="badge">{text().left}</span>}{' '}
                {(its.aided || (id === me && view.you?.aided)) && (
                  <span class="badge">{tableText().aided}</span>
                )}
                {status === 'thinking' && id && answered.includes(id) && (
                  <span class="good" role="img" aria-label={text().hasValidated}>
                    <Icon name="check" />
                  </span>
                )}
                {last && status !== 'thinking' && status !== 'choosing' && (
                  <div class="aside">
                    <Played result={last} />
                  </div>
                )}
              </th>
              <td class="figure strong">
                {options.topping ? duration(its.ms, 1) : number(its.total)}
              </td>
              <td class="figure">{signed(its.negative)}</td>
              <td class="figure">{tops ? percentage(its.percent, 1) : '–'}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {tops > 0 && (
        <a class="button" {...saving('standings.csv', csv())}>
          {text().downloadStandings}
        </a>
      )}
    </div>
  );
}
