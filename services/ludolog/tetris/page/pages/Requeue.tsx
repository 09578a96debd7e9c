import { roomText } from '@webclient/room/text';
import { BackToTournament } from '@webclient/room/tournament';
import type { Match } from '../match/match';
import { queueAfter } from '../start';
import { text } from '../text/text';

/** In a lasting room, the next match is the room's. */
export function Requeue({ match, look = 'primary large' }: { match: Match; look?: string }) {
  if (match.fixture) return <BackToTournament id={match.fixture.tournament} look={look} />;
  if (match.convened) return null;
  return (
    <button class={`button ${look}`} onClick={() => location.replace(queueAfter(match))}>
      {match.arranged ? roomText().nextMatch : text().modes.quick}
    </button>
  );
}
