import { number, score } from '../i18n/format';
import type { Bulletin } from '../tournaments/api';
import { useEntrantNames } from '../tournaments/Name';
import { text } from './text';

const MOST_ROWS = 10;

/** The top of the present stage's table, if it has just one. */
export function Leaders({ bulletin }: { bulletin: Bulletin }) {
  const tables = bulletin.tables.at(-1) ?? [];
  const unit = bulletin.stages.at(-1)?.unit;
  const all = tables.length === 1 ? tables[0] : [];
  const rows = all.filter(([, , value]) => value !== null).slice(0, MOST_ROWS);
  const nameOf = useEntrantNames(
    bulletin,
    rows.map(([entrant]) => entrant),
  );
  const { columns } = text();
  if (!rows.length) return unit ? <p>{text().noAttempts}</p> : null;
  return (
    <table class="cast-leaders">
      <thead>
        <tr>
          <th class="tight">{columns.place}</th>
          <th>{columns.player}</th>
          {unit && <th class="figure wide-only">{columns.attempts}</th>}
          <th class="figure">{unit ? columns.best : columns.points}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(([entrant, place, value, attempts]) => (
          <tr key={entrant}>
            <td>
              <span class="medal" data-place={place}>
                {place}
              </span>
            </td>
            <th scope="row">
              <bdi>{nameOf(entrant)}</bdi>
            </th>
            {unit && <td class="figure wide-only">{attempts}</td>}
            <td class="figure strong">
              {unit
                ? score(value ?? 0, unit)
                : number(value ?? 0, Number(!Number.isInteger(value)))}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
