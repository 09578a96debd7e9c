import { get } from '../../api/http';
import { loadGames } from '../../games/registry';
import { number } from '../../i18n/format';
import { t } from '../../i18n/shell';
import { pageAsked, to } from '../../shell/router';
import { you } from '../../shell/session';
import { subject, useInTitle } from '../../shell/title';
import { Await, useAnswer } from '../../ui/Await';
import { Pager } from '../../ui/Pager';
import { Empty } from '../../ui/states';
import type { Series } from '../api';
import { PlayerName } from '../Name';
import { text } from '../text/text';
import { titleOf } from '../text/wording';
import { CardRows } from './CardRows';

const PAGE_SIZE = 32;
const REFRESH_MS = 30_000;

function SeasonTable({ series_id, tournaments, table }: Series) {
  const page = pageAsked();
  if (!table.length) return <Empty>{text().season.empty}</Empty>;
  return (
    <>
      <div class="season-table" role="group" aria-label={text().season.title} tabIndex={0}>
        <table class="tournament-table">
          <thead>
            <tr>
              <th>{t().rank}</th>
              <th>{t().player}</th>
              <th class="figure">{text().points}</th>
              {tournaments.map((card, index) => (
                <th class="figure">
                  <a
                    href={to.tournament(card.tournament_id)}
                    title={titleOf(card)}
                    aria-label={`${text().season.event(index + 1)} ${titleOf(card)}`}
                  >
                    {text().season.event(index + 1)}
                  </a>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {table.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE).map((row) => (
              <tr
                key={row.player_id}
                class={row.player_id === you.value?.player_id ? 'yours' : undefined}
              >
                <td class="tight">
                  <span class="medal" data-place={row.place}>
                    {row.place}
                  </span>
                </td>
                <th scope="row">
                  <a href={to.player(row.player_id)}>
                    <PlayerName player={row.player_id} />
                  </a>
                </th>
                <td class="figure strong">{number(row.points)}</td>
                {row.places.map((place) => (
                  <td class="figure aside">{place ? t().place(place) : '–'}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <Pager
        page={page}
        pages={Math.ceil(table.length / PAGE_SIZE)}
        link={(page) => to.series(series_id, { page })}
      />
    </>
  );
}

export function Page({ id }: { id: string }) {
  const ask = () => Promise.all([get<Series>(`series/${encodeURIComponent(id)}`), loadGames()]);
  const answer = useAnswer(ask, [], REFRESH_MS);
  useInTitle(subject, answer.got?.value[0].name ?? null);
  return (
    <Await answer={answer}>
      {([series, games]) => (
        <div class="page">
          <h1>
            <bdi>{series.name}</bdi>
          </h1>
          <section class="card stack">
            <h2>{text().season.title}</h2>
            <SeasonTable {...series} />
            <p class="aside">{text().season.scoring}</p>
          </section>
          <section class="card stack" aria-label={t().tournaments}>
            <h2>{t().tournaments}</h2>
            <CardRows cards={series.tournaments} games={games} />
          </section>
        </div>
      )}
    </Await>
  );
}
