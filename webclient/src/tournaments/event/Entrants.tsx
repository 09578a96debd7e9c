import { t } from '../../i18n/shell';
import { Empty } from '../../ui/states';
import type { Bulletin } from '../api';
import { Expel } from '../desk/Expel';
import { text } from '../text/text';
import { useShowing } from './context';
import { EntrantRow } from './EntrantRow';
import { pageOf } from './paging';

/** By seed, and then in the order of entry. */
export function entrantsInOrder({ entrants }: Bulletin): number[] {
  const seedOf = (entrant: number) => entrants[entrant].seed ?? entrants.length + 1;
  return [...entrants.keys()]
    .filter((entrant) => !['left', 'removed'].includes(entrants[entrant].status))
    .sort((a, b) => seedOf(a) - seedOf(b));
}

export function Entrants() {
  const { bulletin, sought, presides } = useShowing();
  const entrants = entrantsInOrder(bulletin);
  const { shown, pager } = pageOf(entrants, 'page', entrants.indexOf(sought ?? -1));
  const isSeeded = bulletin.entrants.some(({ seed }) => seed !== null);
  const figureOf = (entrant: number) =>
    isSeeded ? bulletin.entrants[entrant].seed : entrants.indexOf(entrant) + 1;
  return (
    <section class="card stack" aria-label={text().players}>
      <h2>{text().playersOf(entrants.length, bulletin.terms.capacity)}</h2>
      {entrants.length ? (
        <table class="tournament-table">
          <thead>
            <tr>
              <th>{isSeeded ? text().seed : text().entryNumber}</th>
              <th>{t().player}</th>
              {presides && <td />}
            </tr>
          </thead>
          <tbody>
            {shown.map((entrant) => (
              <EntrantRow
                key={entrant}
                entrant={entrant}
                lead={<span class="aside">{figureOf(entrant)}</span>}
              >
                {presides && (
                  <td class="figure">
                    <Expel entrant={entrant} />
                  </td>
                )}
              </EntrantRow>
            ))}
          </tbody>
        </table>
      ) : (
        <Empty>{text().nobodyEntered}</Empty>
      )}
      {pager}
    </section>
  );
}
