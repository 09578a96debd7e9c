import { roomText } from '@webclient/room/text';
import type { Match } from '../match/match';
import { queueAfter } from '../start';
import { text } from '../text/text';

export function Requeue({ match, look = 'primary large' }: { match: Match; look?: string }) {
  return (
    <button class={`button ${look}`} onClick={() => location.replace(queueAfter(match))}>
      {match.arranged ? roomText().nextMatch : text().modes.quick}
    </button>
  );
}
