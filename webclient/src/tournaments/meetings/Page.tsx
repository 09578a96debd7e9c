import { apiUrl, get } from '../../api/http';
import { loadGames, type Games } from '../../games/registry';
import { date, dateTime, number, percentage } from '../../i18n/format';
import { to } from '../../shell/router';
import { you } from '../../shell/session';
import { subject, useInTitle } from '../../shell/title';
import { Await, useAnswer } from '../../ui/Await';
import { ask } from '../../ui/Question';
import { Empty, Problem } from '../../ui/states';
import { useAction } from '../../ui/useAction';
import { pathOf, removeGame, seasonAddress, type CountedGame, type Report } from './api';
import { Organising } from './Organising';
import { Sharing } from './Sharing';
import { Table } from './Table';
import { nameOf, text } from './text';

const REFRESH_MS = 15_000;

function Standings({ games, standings }: Report) {
  if (!standings.length) return <Empty>{text().noStandings}</Empty>;
  const counted = [...games.keys()].filter((at) => games[at].status === 'final');
  return (
    <>
      <Table
        label={text().standings}
        rows={standings}
        heads={
          <>
            <th class="figure">{text().total}</th>
            <th class="figure">
              <abbr title={text().percent}>%</abbr>
            </th>
            <th class="figure">{text().negative}</th>
            {counted.map((at) => (
              <th class="figure">
                <abbr title={text().game(at + 1)}>{text().shortGame(at + 1)}</abbr>
              </th>
            ))}
          </>
        }
        cells={(row) => (
          <>
            <td class="figure strong">{number(row.total)}</td>
            <td class="figure">{percentage(row.percent)}</td>
            <td class="figure">{number(row.negative)}</td>
            {counted
              .map((at) => row.games[at])
              .map((played) => (
                <td class="figure">
                  {played ? number(played.total) : '–'}
                  {played && <span class="aside meeting-detail">{text().table(played.table)}</span>}
                </td>
              ))}
          </>
        )}
      />
      <p class="aside">{text().sums}</p>
    </>
  );
}

interface GameRowProps {
  game: CountedGame;
  title: string;
  games: Games;
  takeOut: (() => void) | null;
}

function GameRow({ game, title, games, takeOut }: GameRowProps) {
  const { game_id: id, status, time, par, invitation } = game;
  const hasEnded = status === 'final' || status === 'given_up';
  const results = games[id.split('-')[0]]?.resultsPage?.(id, invitation);
  return (
    <li>
      <div>
        <b>{title}</b> {status !== 'final' && <span class="badge">{text().statuses[status]}</span>}
        {time !== null && (
          <p class="aside">
            {dateTime(time)} · {text().par(number(par ?? 0))}
          </p>
        )}
      </div>
      <div class="cluster meeting-links" role="group" aria-label={title}>
        {hasEnded && results && (
          <a class="button" href={results}>
            {text().results}
          </a>
        )}
        {hasEnded && (
          <a class="button" href={to.records(id)}>
            {text().audit}
          </a>
        )}
        {takeOut && (
          <button class="button" onClick={takeOut}>
            {text().takeOut}
          </button>
        )}
      </div>
    </li>
  );
}

function Meeting({ report, games, reload }: { report: Report; games: Games; reload: () => void }) {
  const { meeting_id: id, series } = report;
  const { run, error } = useAction();
  const isOrganiser = you.value?.player_id === report.organiser;
  const leftOut = report.games.filter(({ status }) => status !== 'final').length;

  async function takeOut(gameId: string) {
    if (!(await ask({ action: text().takeOut, why: text().takeOutWhy }))) return;
    await removeGame(id, gameId);
    reload();
  }

  return (
    <div class="page">
      <div class="meeting-title">
        <h1>
          <bdi>{nameOf(report)}</bdi>
        </h1>
        <p>
          {date(report.time)} · {text().gameCount(report.games.length)}
          {series && [
            ' · ',
            <a href={seasonAddress(series)}>
              <bdi>{series.name}</bdi>
            </a>,
          ]}
        </p>
      </div>
      <section class="card stack">
        <div class="spread">
          <h2>{text().standings}</h2>
          {leftOut > 0 && <span class="badge">{text().leftOut(leftOut)}</span>}
        </div>
        <Standings {...report} />
      </section>
      <section class="card stack" aria-label={text().games}>
        <h2>{text().games}</h2>
        {!report.games.length && <Empty>{text().noGames}</Empty>}
        <ul class="rows wrapping">
          {report.games.map((game, at) => (
            <GameRow
              key={game.game_id}
              {...{ game, games }}
              title={text().game(at + 1)}
              takeOut={isOrganiser ? () => run(() => takeOut(game.game_id)) : null}
            />
          ))}
        </ul>
        <Problem error={error} />
      </section>
      <Sharing csv={apiUrl(pathOf(id), { format: 'csv' })} showsNames />
      {(isOrganiser || you.value?.moderator) && (
        <Organising meeting={report} isOrganiser={isOrganiser} onChanged={reload} />
      )}
    </div>
  );
}

export function Page({ id }: { id: string }) {
  const load = () => Promise.all([get<Report>(pathOf(id)), loadGames()]);
  const answer = useAnswer(load, [], REFRESH_MS);
  useInTitle(subject, answer.got && nameOf(answer.got.value[0]));
  return (
    <Await answer={answer}>
      {([report, games]) => <Meeting {...{ report, games }} reload={answer.retry} />}
    </Await>
  );
}
