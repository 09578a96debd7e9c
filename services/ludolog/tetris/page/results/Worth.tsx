import { Scored } from '@webclient/room/Scored';
import type { Result } from '../match/wire';
import { text } from '../text/text';

interface WorthProps {
  gameId: string;
  playerId: string;
  result: Result;
}

/** What one's own result did to its leaderboard, or why it did nothing. */
export function Worth({ gameId, playerId, result: { score, unranked, place } }: WorthProps) {
  return (
    <div class="worth" role="status">
      {score && <Scored {...{ gameId, playerId, place }} board={score.board} />}
      {unranked && <p class="aside">{text().unranked[unranked]}</p>}
    </div>
  );
}
