/** What an event's standings and a season's table share: places, people, categories and pages. */

import type { ComponentChildren } from 'preact';
import type { Query } from '../../api/http';
import { t } from '../../i18n/shell';
import { pageAsked, route, to } from '../../shell/router';
import { you } from '../../shell/session';
import { Select } from '../../ui/choices';
import { Pager } from '../../ui/Pager';
import { PlayerName } from '../Name';
import '../tournaments.css';
import type { Competitor } from './api';
import './meetings.css';
import { text } from './text';

const PAGE_SIZE = 100;

function Who({ row: { player_id, name, category, club, namesake } }: { row: Competitor }) {
  const shown = name ? (
    <bdi>{name}</bdi>
  ) : player_id ? (
    <PlayerName player={player_id} />
  ) : (
    <i>{text().nameless}</i>
  );
  const more = [category, club].filter(Boolean).join(' · ');
  return (
    <th scope="row">
      {player_id ? <a href={to.player(player_id)}>{shown}</a> : shown}{' '}
      {namesake && <span class="badge">{text().namesake}</span>}
      {more && <bdi class="aside meeting-detail">{more}</bdi>}
    </th>
  );
}

/** The address of this page with these changes to its query, and on its first page. */
export function addressWith(changes: Query): string {
  const { path, query } = route.value;
  return to.ownPage(path.join('/'), { ...Object.fromEntries(query), page: undefined, ...changes });
}

interface TableProps<Row> {
  label: string;
  rows: Row[];
  heads: ComponentChildren;
  cells: (row: Row) => ComponentChildren;
  /** Further controls. */
  children?: ComponentChildren;
}

export function Table<Row extends Competitor>(props: TableProps<Row>) {
  const { label, rows, heads, cells, children } = props;
  const categories = [...new Set(rows.flatMap((row) => row.category || []))].sort();
  const category = categories.find((it) => it === route.value.query.get('category'));
  const wanted = category ? rows.filter((row) => row.category === category) : rows;
  const pages = Math.ceil(wanted.length / PAGE_SIZE);
  const page = Math.min(pageAsked(), pages);
  return (
    <>
      <div class="cluster meeting-controls">
        {children}
        {categories.length > 0 && (
          <Select
            label={text().category}
            value={category}
            onChange={(category) => location.replace(addressWith({ category }))}
            options={[undefined, ...categories]}
            describe={(it) => it ?? text().everyone}
          />
        )}
      </div>
      <div class="season-table" role="group" aria-label={label} tabIndex={0}>
        <table class="tournament-table">
          <thead>
            <tr>
              <th>{t().rank}</th>
              <th>{t().player}</th>
              {heads}
            </tr>
          </thead>
          <tbody>
            {wanted.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE).map((row) => {
              const place = category ? row.category_place : row.place;
              return (
                <tr class={row.player_id === you.value?.player_id ? 'yours' : undefined}>
                  <td class="tight">
                    <span class="medal" data-place={place}>
                      {place}
                    </span>
                  </td>
                  <Who row={row} />
                  {cells(row)}
                </tr>
              );
            })}
          </tbody>
        </table>
      </div>
      <Pager {...{ page, pages }} link={(page) => addressWith({ page })} />
      {wanted.some((row) => row.namesake) && <p class="aside">{text().namesakesWhy}</p>}
    </>
  );
}
