import { useRef } from 'preact/hooks';
import { apiUrl, get } from '../../api/http';
import { loadGames, type Games } from '../../games/registry';
import { date, number, percentage } from '../../i18n/format';
import { t } from '../../i18n/shell';
import { route, to } from '../../shell/router';
import { subject, useInTitle } from '../../shell/title';
import { Await, useAnswer } from '../../ui/Await';
import { Choice } from '../../ui/choices';
import { Empty } from '../../ui/states';
import { CardRows } from '../lists/CardRows';
import { text as tournamentText } from '../text/text';
import { titleOf } from '../text/wording';
import type { Order, Season, SeasonMeeting, SeasonRow } from './api';
import { Sharing } from './Sharing';
import { addressWith, Table } from './Table';
import { nameOf, text } from './text';

const REFRESH_MS = 30_000;
const ORDERS = ['points', 'percent'] as const;

/** By date, each with its place in a row's lists. */
function columnsOf({ tournaments, meetings }: Season) {
  return [
    ...tournaments.map((card, at) => ({
      short: text().shortTournament(at + 1),
      title: titleOf(card),
      href: to.tournament(card.tournament_id),
      time: card.starts_at,
    })),
    ...meetings.map((meeting, at) => ({
      short: text().shortEvent(at + 1),
      title: nameOf(meeting),
      href: to.meeting(meeting.meeting_id),
      time: meeting.time,
    })),
  ]
    .map((column, at) => ({ ...column, at }))
    .sort((one, other) => one.time - other.time);
}

function SeasonTable({ season, order }: { season: Season; order: Order }) {
  if (!season.table.length) return <Empty>{text().emptySeason}</Empty>;
  const columns = columnsOf(season);
  const hasPercent = season.table.some(({ percent }) => percent !== null);
  const figures = !hasPercent
    ? (['points'] as const)
    : order === 'points'
      ? ORDERS
      : [...ORDERS].reverse();

  function resultOf({ places, percents }: SeasonRow, at: number): string {
    const [place, percent] = [places[at], percents[at]];
    if (order === 'percent' && percent !== null) return percentage(percent, 1);
    return place ? t().place(place) : '–';
  }

  function figureOf({ points, percent }: SeasonRow, figure: Order): string {
    if (figure === 'points') return number(points);
    return percent === null ? '–' : percentage(percent);
  }

  return (
    <>
      <Table
        label={text().seasonTable}
        rows={season.table}
        heads={
          <>
            {figures.map((figure) => (
              <th class="figure">
                {figure === 'points' ? text().points : <abbr title={text().percent}>%</abbr>}
              </th>
            ))}
            <th class="figure">{text().played}</th>
            {columns.map(({ short, title, href }) => (
              <th class="figure">
                <a {...{ href, title }} aria-label={`${short} ${title}`}>
                  {short}
                </a>
              </th>
            ))}
          </>
        }
        cells={(row) => (
          <>
            {figures.map((figure, at) => (
              <td class={at ? 'figure' : 'figure strong'}>{figureOf(row, figure)}</td>
            ))}
            <td class="figure">{row.played}</td>
            {columns.map(({ at }) => (
              <td class="figure aside">{resultOf(row, at)}</td>
            ))}
          </>
        )}
      >
        {hasPercent && (
          <Choice
            label={text().order}
            value={order}
            onChange={(order) => location.replace(addressWith({ order }))}
            options={ORDERS}
            describe={(order) => text()[order]}
          />
        )}
      </Table>
      <p class="aside">
        {text().scoring} {hasPercent && text().percentWhy}
      </p>
    </>
  );
}

function MeetingRow({ meeting, at }: { meeting: SeasonMeeting; at: number }) {
  const { meeting_id, time, games, entrants, counts } = meeting;
  const leftOut = games.filter((status) => status !== 'final').length;
  return (
    <li>
      <div class="meeting-title">
        <a class="strong" href={to.meeting(meeting_id)}>
          {text().shortEvent(at + 1)} · <bdi>{nameOf(meeting)}</bdi>
        </a>{' '}
        {(!counts || leftOut > 0) && (
          <span class="badge">{counts ? text().leftOut(leftOut) : text().notCounted}</span>
        )}
        <p class="aside">
          {date(time)} · {text().gameCount(games.length)} · {tournamentText().playerCount(entrants)}
        </p>
      </div>
    </li>
  );
}

interface Shown {
  season: Season;
  order: Order;
  games: Games;
  csv: URL;
}

function Sections({ season, order, games, csv }: Shown) {
  const { name, tournaments, meetings, withheld } = season;
  return (
    <div class="page">
      <h1 class="meeting-title">
        <bdi>{name}</bdi>
      </h1>
      <section class="card stack">
        <h2>{text().seasonTable}</h2>
        {withheld > 0 && <p role="note">{text().withheld(withheld)}</p>}
        <SeasonTable {...{ season, order }} />
      </section>
      {meetings.length > 0 && (
        <section class="card stack" aria-label={text().events}>
          <h2>{text().events}</h2>
          <ul class="rows wrapping">
            {meetings.map((meeting, at) => (
              <MeetingRow {...{ meeting, at }} />
            ))}
          </ul>
        </section>
      )}
      {tournaments.length > 0 && (
        <section class="card stack" aria-label={t().tournaments}>
          <h2>{t().tournaments}</h2>
          <CardRows cards={tournaments} games={games} />
        </section>
      )}
      <Sharing csv={csv} showsNames={meetings.length > 0} />
    </div>
  );
}

export function Page({ id }: { id: string }) {
  const { query } = route.value;
  const order = ORDERS.find((it) => it === query.get('order')) ?? 'points';
  const invitation = query.get('invitation') ?? undefined;

  async function load(): Promise<Shown> {
    const [path, asked] = [`series/${encodeURIComponent(id)}`, { invitation, order }];
    const [season, games] = await Promise.all([get<Season>(path, asked), loadGames()]);
    return { season, games, order, csv: apiUrl(path, { ...asked, format: 'csv' }) };
  }

  const answer = useAnswer(load, [invitation, order], REFRESH_MS);
  // The table stays while another order is fetched, so that its control keeps the focus.
  const last = useRef(answer.got);
  last.current = answer.got ?? last.current;
  useInTitle(subject, last.current?.value.season.name ?? null);
  return (
    <Await answer={{ ...answer, got: last.current }}>{(shown) => <Sections {...shown} />}</Await>
  );
}
