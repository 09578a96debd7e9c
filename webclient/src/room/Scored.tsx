import { get } from '../api/http';
import type { Entry, Leaderboard } from '../api/types';
import { number } from '../i18n/format';
import { t } from '../i18n/shell';
import { useAnswer } from '../ui/Await';
import { Problem } from '../ui/states';
import { roomText } from './text';

interface ScoredProps {
  gameId: string;
  playerId: string;
  place: number;
  board: string;
}

interface Report extends Leaderboard {
  left_out: 'same_rival' | 'ruling' | null;
}

/** The rating and, if this match was the player's latest, what it did to it. */
function Rating({ entry, gameId }: { entry: Entry; gameId: string }) {
  const change = entry.game_id === gameId ? entry.change : null;
  return (
    <p class="rating">
      <span class="aside">{t().units.rating}</span> <b>{number(entry.score)}</b>{' '}
      {typeof change === 'number' && (
        <b
          class={change < 0 ? 'bad' : 'good'}
        >{`${change < 0 ? '−' : '+'}${number(Math.abs(change))}`}</b>
      )}
    </p>
  );
}

/**
 * What a result did to its leaderboard. Only the leaderboard knows of the day's other wins, and of
 * the operator's rulings.
 */
export function Scored({ gameId, playerId, place, board }: ScoredProps) {
  const { got, error } = useAnswer(
    () => get<Report>(`leaderboards/${board}`, { around: playerId, limit: 1, game: gameId }),
    [gameId],
  );
  if (!got) return <Problem error={error} />;
  const { unit, entries, left_out } = got.value;
  const entry = entries.find(({ player_id }) => player_id === playerId);
  const counts = !left_out || (left_out === 'same_rival' && place > 1);
  return (
    <>
      {unit === 'rating' && entry && <Rating entry={entry} gameId={gameId} />}
      <p class="aside">{counts ? roomText().ranked : roomText().leftOut[left_out]}</p>
    </>
  );
}
