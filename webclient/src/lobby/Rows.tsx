/** The lobby's lines: for a lasting room, and for a public game that is in none. */
import { seatedIn, type ListedRoom } from '../api/rooms';
import type { ListedPlayer, Listing } from '../api/types';
import { modeName, type Games } from '../games/registry';
import { t } from '../i18n/shell';
import { Roster } from '../pages/Roster';
import { Score } from '../room/Score';
import { roomText } from '../room/text';
import { to } from '../shell/router';
import { you } from '../shell/session';
import { RoomName } from './RoomName';
import { text } from './text';

/** Of a duel in rounds, once one has been played. */
function setScore(players: Pick<ListedPlayer, 'stats'>[]): string | false {
  const won = players.flatMap(({ stats }) => stats?.rounds ?? []);
  return won.length === 2 && text().rounds(won.join(' – '));
}

export function RoomRow({ room, games }: { room: ListedRoom; games: Games }) {
  const { room_id, match, mode, people, locked } = room;
  const own = you.value?.player_id ?? '';
  const rules = games[room.game]?.rooms?.describe(room.options) ?? [];
  const state = [
    roomText().matchNumber(room.matches + 1),
    match && t().statuses[match.status],
    match && setScore(match.players),
    match && t().seatsTaken(match.players.length, match.capacity),
    text().here(people.length),
  ];
  const isOwn = room.host === own || seatedIn(room).includes(own);
  return (
    <li>
      <div>
        <b>
          <RoomName room={room} />
        </b>{' '}
        {locked && <span class="badge">{text().locked}</span>}
        <p>{[...rules, ...(mode === 'everyone' ? [] : [text().modes[mode]])].join(' · ')}</p>
        <p class="aside">{state.filter(Boolean).join(' · ')}</p>
        <Score room={room} />
      </div>
      <a class="button" href={to.room(room_id)}>
        {isOwn || locked ? text().enter : t().watch}
      </a>
      {!isOwn && !locked && (
        <a class="button primary" href={to.room(room_id, 'join')}>
          {t().join}
        </a>
      )}
    </li>
  );
}

export function GameRow({ listing, games }: { listing: Listing; games: Games }) {
  const { game_id, players, capacity, status, mode } = listing;
  const seated = players.some((player) => player.player_id === you.value?.player_id);
  const joinable = !seated && status === 'waiting' && players.length < capacity;
  return (
    <li>
      <div>
        <b>{modeName(games[listing.game], mode)}</b>{' '}
        <span class="aside">
          {[t().statuses[status], setScore(players), t().seatsTaken(players.length, capacity)]
            .filter(Boolean)
            .join(' · ')}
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
