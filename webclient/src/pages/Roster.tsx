import type { ListedPlayer } from '../api/types';
import { t } from '../i18n/shell';

const MOST_NAMED = 6;

/** Who plays in a game: the first people by name, and bots as a count. */
export function Roster({ players }: { players: ListedPlayer[] }) {
  const people = players.filter((player) => player.player_id);
  const bots = players.length - people.length;
  return (
    <span class="roster">
      {people.slice(0, MOST_NAMED).map(({ player_id, name, bot }) => (
        <span key={player_id}>
          <bdi>{name ?? t().deletedPlayer}</bdi>
          {bot && ` (${t().bot})`}
        </span>
      ))}
      {people.length > MOST_NAMED && <span>{t().more(people.length - MOST_NAMED)}</span>}
      {bots > 0 && <span>{bots > 1 ? `${t().bot} ×${bots}` : t().bot}</span>}
    </span>
  );
}
