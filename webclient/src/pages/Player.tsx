import { get } from '../api/http';
import type { Listing, PlayerRecord } from '../api/types';
import { boardName, loadGames, modeName, type Games } from '../games/registry';
import { dateTime, score } from '../i18n/format';
import { t } from '../i18n/shell';
import { pageAsked, to } from '../shell/router';
import { you } from '../shell/session';
import { Await, useAnswer } from '../ui/Await';
import { Icon } from '../ui/Icon';
import { Pager } from '../ui/Pager';
import { Empty } from '../ui/states';
import { Roster } from './Roster';

const PAGE_SIZE = 15;

function Ranks({ record, games }: { record: PlayerRecord; games: Games }) {
  if (!record.ranks.length) return <Empty>{t().noRanks}</Empty>;
  const units: Record<string, string | undefined> = t().units;
  return (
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
  );
}

function PastGame({ past, playerId, games }: { past: Listing; playerId: string; games: Games }) {
  const game = games[past.game];
  const seat = past.players.find((player) => player.player_id === playerId);
  const others = past.players.filter((player) => player !== seat);
  return (
    <li>
      <div>
        <b>{seat?.score ? boardName(games, seat.score.board) : modeName(game, past.mode)}</b>{' '}
        {others.length > 0 && seat?.place && <span class="badge">{t().place(seat.place)}</span>}{' '}
        {past.host === playerId && <span class="badge">{t().hosting}</span>}{' '}
        {past.ruling && <span class="badge">{t().rulings[past.ruling]}</span>}{' '}
        {past.status === 'finished' && seat?.stats
          ? game?.summarise(past.mode, seat.stats)
          : t().statuses[past.status]}
        <Roster players={others} />
        <span class="aside">{dateTime(past.time)}</span>
      </div>
      {past.host === you.value?.player_id && (
        <a class="button" href={to.game(past.game_id)}>
          {t().results}
        </a>
      )}
      <a class="button" href={to.replay(past.game_id)}>
        <Icon name="play" />
        {t().replay}
      </a>
    </li>
  );
}

export function PlayerPage({ playerId }: { playerId: string }) {
  const page = pageAsked();
  const paging = { offset: (page - 1) * PAGE_SIZE, limit: PAGE_SIZE };
  const ask = () => Promise.all([loadGames(), get<PlayerRecord>(`players/${playerId}`, paging)]);
  const answer = useAnswer(ask, [playerId, page]);
  return (
    <Await answer={answer}>
      {([games, record]) => (
        <div class="page">
          <h1>
            <bdi>{record.name ?? t().deletedPlayer}</bdi>
          </h1>
          <section class="card stack">
            <h2>{t().ranks}</h2>
            <Ranks record={record} games={games} />
          </section>
          <section class="card stack">
            <h2>{t().history}</h2>
            {record.total === 0 && <Empty>{t().noHistory}</Empty>}
            <ul class="rows">
              {record.games.map((past) => (
                <PastGame key={past.game_id} past={past} playerId={playerId} games={games} />
              ))}
            </ul>
            <Pager
              page={page}
              pages={Math.ceil(record.total / PAGE_SIZE)}
              link={(page) => to.player(playerId, { page })}
            />
          </section>
        </div>
      )}
    </Await>
  );
}
