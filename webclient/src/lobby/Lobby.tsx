import { get } from '../api/http';
import type { ListedRoom } from '../api/rooms';
import type { Listing } from '../api/types';
import { loadGames, type Games } from '../games/registry';
import { t } from '../i18n/shell';
import { EachGame } from '../pages/EachGame';
import { you } from '../shell/session';
import { Await, useAnswer } from '../ui/Await';
import { Empty } from '../ui/states';
import { NewRoom } from './NewRoom';
import { GameRow, RoomRow } from './Rows';
import { text } from './text';

const REFRESH_MS = 3000;
const OWN_REFRESH_MS = 10_000;

interface Lobby {
  rooms: ListedRoom[];
  games: (Listing & { room_id: string | null })[];
}

function OwnRooms({ games }: { games: Games }) {
  const ask = () => get<{ rooms: ListedRoom[] }>('me/rooms');
  const rooms = useAnswer(ask, [], OWN_REFRESH_MS).got?.value.rooms;
  if (!rooms?.length) return null;
  return (
    <section class="card stack" aria-label={text().yourRooms}>
      <h2>{text().yourRooms}</h2>
      <ul class="rows wrapping">
        {rooms.map((room) => (
          <RoomRow key={room.room_id} {...{ room, games }} />
        ))}
      </ul>
    </section>
  );
}

function PublicRooms({ games }: { games: Games }) {
  const answer = useAnswer(() => get<Lobby>('lobby'), [], REFRESH_MS);
  function list({ rooms, games: listings }: Lobby) {
    const apart = listings.filter((it) => rooms.every(({ room_id }) => room_id !== it.room_id));
    if (!rooms.length && !apart.length) return <Empty>{t().noRooms}</Empty>;
    return (
      <ul class="rows wrapping">
        {rooms.map((room) => (
          <RoomRow key={room.room_id} {...{ room, games }} />
        ))}
        {apart.map((listing) => (
          <GameRow key={listing.game_id} {...{ listing, games }} />
        ))}
      </ul>
    );
  }
  return (
    <section class="card stack" aria-label={t().openRooms}>
      <h2>{t().openRooms}</h2>
      <Await answer={answer}>{list}</Await>
    </section>
  );
}

export function LobbyPage() {
  return (
    <div class="page">
      <h1>{t().lobby}</h1>
      <Await answer={useAnswer(loadGames, [])}>
        {(games) => (
          <div class="lobby">
            <div class="stack">
              {you.value && <OwnRooms games={games} />}
              <PublicRooms games={games} />
            </div>
            <section class="card stack">
              <h2>{t().createRoom}</h2>
              <NewRoom games={games} />
              <EachGame part="RoomForm" />
            </section>
          </div>
        )}
      </Await>
    </div>
  );
}
