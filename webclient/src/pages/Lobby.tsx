import { get } from '../api/http';
import type { Listing } from '../api/types';
import { loadGames, modeName, type Games } from '../games/registry';
import { t } from '../i18n/shell';
import { to } from '../shell/router';
import { you } from '../shell/session';
import { Await, useAnswer } from '../ui/Await';
import { Empty } from '../ui/states';
import { EachGame } from './EachGame';
import { Roster } from './Roster';

const REFRESH_MS = 3000;

function Room({ room, games }: { room: Listing; games: Games }) {
  const { game_id, players, capacity, status, mode } = room;
  const seated = players.some((player) => player.player_id === you.value?.player_id);
  const joinable = !seated && status === 'waiting' && players.length < capacity;
  return (
    <li>
      <div>
        <b>{modeName(games[room.game], mode)}</b>{' '}
        <span class="aside">
          {t().statuses[status]} · {t().seatsTaken(players.length, capacity)}
        </span>
        <Roster players={players} />
      </div>
      {joinable ? (
        <a class="button primary" href={to.invitation(game_id)}>
          {t().join}
        </a>
      ) : (
        <a class="button" href={to.game(game_id)}>
          {seated ? t().return : t().watch}
        </a>
      )}
    </li>
  );
}

export function LobbyPage() {
  const ask = () => Promise.all([loadGames(), get<{ games: Listing[] }>('lobby')]);
  const answer = useAnswer(ask, [], REFRESH_MS);
  return (
    <div class="page">
      <h1>{t().lobby}</h1>
      <div class="lobby">
        <section class="card stack">
          <h2>{t().openRooms}</h2>
          <Await answer={answer}>
            {([games, { games: rooms }]) =>
              rooms.length ? (
                <ul class="rows">
                  {rooms.map((room) => (
                    <Room key={room.game_id} room={room} games={games} />
                  ))}
                </ul>
              ) : (
                <Empty>{t().noRooms}</Empty>
              )
            }
          </Await>
        </section>
        <section class="card stack">
          <h2>{t().createRoom}</h2>
          <EachGame part="RoomForm" />
        </section>
      </div>
    </div>
  );
}
