import { fetchGame } from '../../../api/games';
import { Await, useAnswer } from '../../../ui/Await';
import type { LiveProps } from '../../game';
import { openProfile, type Profile } from '../wire/profile';
import type { Round } from '../wire/round';
import { Visit } from './Visit';
import { Watch } from './Watch';

/** One's own round is played from one's profile, which has the settings and gets the result. */
async function find(gameId: string, playerId: string) {
  const found = await fetchGame<Profile | Round>(gameId);
  const { view } = found;
  if (view.mode === 'profile' || view.player !== playerId || view.result) return found;
  return fetchGame<Profile | Round>((await openProfile()).game_id);
}

export function Live({ gameId, you: { player_id: playerId } }: LiveProps) {
  const answer = useAnswer(() => find(gameId, playerId), [gameId, playerId]);
  return (
    <Await answer={answer}>
      {({ game_id, view }) =>
        view.mode === 'profile' ? (
          <Visit profileId={game_id} playerId={playerId} first={view} />
        ) : (
          <Watch gameId={gameId} playerId={playerId} round={view} />
        )
      }
    </Await>
  );
}
