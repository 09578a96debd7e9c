import { get } from '../api/http';
import type { PlayerRecord } from '../api/types';
import { boardName, loadGames, type Games } from '../games/registry';
import { score } from '../i18n/format';
import { t } from '../i18n/shell';
import { ModerateButton } from '../moderation/tools';
import { PersonActions } from '../people/PersonActions';
import { useNames } from '../shell/names';
import { to } from '../shell/router';
import { Await, useAnswer } from '../ui/Await';
import { Empty, Problem } from '../ui/states';
import { History } from './History';
import { Placings } from './Placings';
import './profile.css';
import { Progress } from './Progress';
import { text } from './text';

const OUTCOMES = ['won', 'lost', 'drawn'] as const;

type Rivalry = Record<(typeof OUTCOMES)[number], number> & { player_id: string };

function Ranks({ record, games }: { record: PlayerRecord; games: Games }) {
  const units: Record<string, string | undefined> = t().units;
  return (
    <section class="card stack">
      <h2>{text().ranks}</h2>
      {!record.ranks.length && <Empty>{text().noRanks}</Empty>}
      <div class="ranks">
        {record.ranks.map(({ board, unit, rank, score: value }) => (
          <a key={board} href={to.board(board, { around: record.player_id })}>
            <span>{boardName(games, board)}</span>
            <b>{t().place(rank)}</b>
            <span class="aside">
              {units[unit]} {score(value, unit)}
            </span>
          </a>
        ))}
      </div>
    </section>
  );
}

function Rivals({ playerId }: { playerId: string }) {
  const { got, error } = useAnswer(
    () => get<{ rivals: Rivalry[] }>(`players/${playerId}/rivals`),
    [],
  );
  const rivals = got?.value.rivals ?? [];
  const nameOf = useNames(rivals.map(({ player_id }) => player_id));
  if (!rivals.length) return <Problem error={error} />;
  return (
    <section class="card stack" aria-label={text().rivals}>
      <h2>{text().rivals}</h2>
      <table>
        <thead>
          <tr>
            <th>{t().player}</th>
            {OUTCOMES.map((outcome) => (
              <th class="figure">{text().record[outcome]}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rivals.map((rivalry) => (
            <tr key={rivalry.player_id}>
              <th scope="row">
                <a
                  href={to.player(playerId, { rival: rivalry.player_id })}
                  onClick={() => document.getElementById('history')?.scrollIntoView()}
                >
                  <bdi>{nameOf(rivalry.player_id)}</bdi>
                </a>
              </th>
              {OUTCOMES.map((outcome) => (
                <td class="figure">{rivalry[outcome]}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

export function Page({ playerId }: { playerId: string }) {
  const ask = () =>
    Promise.all([loadGames(), get<PlayerRecord>(`players/${playerId}`, { limit: 1 })]);
  const name = useNames([playerId])(playerId);
  return (
    <Await answer={useAnswer(ask, [])}>
      {([games, record]) => (
        <div class="page profile">
          <h1>
            <bdi>{name}</bdi>
          </h1>
          {record.name && (
            <div class="cluster">
              <PersonActions {...{ playerId, name }} />
              <ModerateButton {...{ playerId, name }} />
            </div>
          )}
          {record.ranks.length > 0 && <Ranks {...{ record, games }} />}
          <Progress {...{ record, games }} />
          {record.ranks.length === 0 && <Ranks {...{ record, games }} />}
          <Placings {...{ playerId, games }} />
          <Rivals playerId={playerId} />
          <History {...{ playerId, games }} />
        </div>
      )}
    </Await>
  );
}
