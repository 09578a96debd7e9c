import { t } from '../../i18n/shell';
import { Icon } from '../../ui/Icon';
import { text } from '../text/text';
import { useShowing } from './context';
import { EntrantLink, EntrantRow, Medal } from './EntrantRow';
import { pageOf } from './paging';

const MOST_ON_THE_PODIUM = 4;

export function Podium() {
  const { standings } = useShowing().bulletin;
  const best = standings?.filter(([, place]) => place !== null && place <= 3) ?? [];
  // A place that many share is left to the standings, so that none of them is singled out.
  const shown = best.filter(([, place]) => place !== best.at(MOST_ON_THE_PODIUM)?.[1]);
  if (!shown.length) return null;
  return (
    <ol class="tournament-podium" aria-label={text().podium}>
      {shown.map(([entrant, place]) => (
        <li key={entrant} class="card" data-place={place}>
          <Medal place={place} />
          <EntrantLink entrant={entrant} />
          {place === 1 && <Icon name="trophy" />}
        </li>
      ))}
    </ol>
  );
}

export function Standings() {
  const { bulletin, me, sought } = useShowing();
  const standings = bulletin.standings ?? [];
  const index = standings.findIndex(([entrant]) => entrant === (sought ?? me));
  const { shown, pager } = pageOf(standings, 'page', index);
  return (
    <section class="card stack" aria-label={text().standings}>
      <table class="tournament-table">
        <thead>
          <tr>
            <th>{t().rank}</th>
            <th>{t().player}</th>
            <th class="figure">{text().seed}</th>
          </tr>
        </thead>
        <tbody>
          {shown.map(([entrant, place]) => (
            <EntrantRow key={entrant} entrant={entrant} lead={<Medal place={place} />}>
              <td class="figure aside">{bulletin.entrants[entrant].seed}</td>
            </EntrantRow>
          ))}
        </tbody>
      </table>
      {pager}
    </section>
  );
}
