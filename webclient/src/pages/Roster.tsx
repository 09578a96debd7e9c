import type { ListedPlayer } from '../api/types';
import { t } from '../i18n/shell';

/** Who plays in a game: people by name, and bots as a count. */
export function Roster({ players }: { players: ListedPlayer[] }) {
  const people = players.filter((player) => player.player_id);
  const bots = players.length - people.length;
  return (
    <span class="roster">
      {people.map(({ player_id, name, bot }) => (
        <span key={player_id}>
          <bdi>{name ?? t().deletedPlayer}</bdi>
          {bot && ` (${t().bot})`}
        </span>
      ))}
      {bots > 0 && <span>{bots > 1 ? `${t().bot} ×${bots}` : t().bot}</span>}
    </span>
  );
}
