import { t } from '@webclient/i18n/shell';
import { roomText } from '@webclient/room/text';
import type { Match } from '../match/match';
import { text } from '../text/text';
import { Requeue } from './Requeue';

interface KnockedOutProps {
  match: Match;
  place: number | null;
  onWatch: () => void;
}

/** Stands over one's own fallen board while the match goes on. */
export function KnockedOut({ match, place, onWatch }: KnockedOutProps) {
  // A team's place is that of its last member to fall.
  const known = place !== null && !match.teams;
  return (
    <div class="knocked-out night" role="alert">
      <h2>{known ? roomText().came(t().place(place)) : text().knockedOut}</h2>
      {match.teams > 0 && <p class="aside">{text().teamPlaysOn}</p>}
      <button class="button primary" onClick={onWatch}>
        {text().watchOn}
      </button>
      <Requeue match={match} look="" />
    </div>
  );
}
