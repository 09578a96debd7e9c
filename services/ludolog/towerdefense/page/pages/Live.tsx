import { fetchGame } from '@webclient/api/games';
import { Refusal } from '@webclient/api/http';
import type { GameAnswer } from '@webclient/api/types';
import { navigationFromHere, to } from '@webclient/shell/router';
import { Await, useAnswer } from '@webclient/ui/Await';
import { Barred, DeadEnd, Waiting } from '@webclient/ui/states';
import type { LiveProps } from '@webclient/games/game';
import { text } from '../text/text';
import { openProfile, type Profile } from '../wire/profile';
import type { Round } from '../wire/round';
import { Visit } from './Visit';
import { Watch } from './Watch';

type Found = GameAnswer<Profile | Round>;

/** One's own round is played from one's profile, which has the settings and gets the result. */
async function find(gameId: string, playerId: string): Promise<Found | null> {
  const navigate = navigationFromHere();
  const found = await fetchGame<Profile | Round>(gameId);
  const { view } = found;
  if (view.mode === 'profile' || view.player !== playerId || view.result) return found;
  navigate(to.game((await openProfile()).game_id), 'replace');
  return null;
}

function Page({ found, playerId }: { found: Found; playerId: string }) {
  const { game_id, view } = found;
  if (view.mode !== 'profile') return <Watch gameId={game_id} playerId={playerId} round={view} />;
  if (view.player !== playerId) return <DeadEnd>{text().othersProfile}</DeadEnd>;
  return <Visit playerId={playerId} first={{ ...found, view }} />;
}

export function Live({ gameId, you: { player_id: playerId }, code }: LiveProps) {
  const answer = useAnswer(() => find(gameId, playerId), [gameId, playerId, code]);
  if (answer.error instanceof Refusal && answer.error.code === 'forbidden') {
    return <Barred gameId={gameId} error={answer.error} />;
  }
  return (
    <Await answer={answer}>
      {(found) => (found ? <Page key={gameId} found={found} playerId={playerId} /> : <Waiting />)}
    </Await>
  );
}
