/** What one's own result did to its leaderboard, or why it did nothing. */

import { get } from '@webclient/api/http';
import type { Entry, Leaderboard } from '@webclient/api/types';
import { number } from '@webclient/i18n/format';
import { t } from '@webclient/i18n/shell';
import { useAnswer } from '@webclient/ui/Await';
import { Problem } from '@webclient/ui/states';
import type { Result } from '../match/wire';
import { text } from '../text/text';

interface WorthProps {
  gameId: string;
  playerId: string;
  result: Result;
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

/** Only the leaderboard knows of the day's other wins, and of the operator's rulings. */
function Scored({ gameId, playerId, result, board }: WorthProps & { board: string }) {
  const { got, error } = useAnswer(
    () => get<Report>(`leaderboards/${board}`, { around: playerId, limit: 1, game: gameId }),
    [gameId],
  );
  if (!got) return <Problem error={error} />;
  const { unit, entries, left_out } = got.value;
  const entry = entries.find(({ player_id }) => player_id === playerId);
  const counts = !left_out || (left_out === 'same_rival' && result.place > 1);
  return (
    <>
      {unit === 'rating' && entry && <Rating entry={entry} gameId={gameId} />}
      <p class="aside">{counts ? text().ranked : text().leftOut[left_out]}</p>
    </>
  );
}

export function Worth(props: WorthProps) {
  const { score, unranked } = props.result;
  return (
    <div class="worth" role="status">
      {score && <Scored {...props} board={score.board} />}
      {unranked && <p class="aside">{text().unranked[unranked]}</p>}
    </div>
  );
}
