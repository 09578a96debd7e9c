import { fetchGame } from '@webclient/api/games';
import { Refusal } from '@webclient/api/http';
import type { GameAnswer } from '@webclient/api/types';
import { navigationFromHere, to } from '@webclient/shell/router';
import { Await, useAnswer } from '@webclient/ui/Await';
import { Barred, DeadEnd, Waiting } from '@webclient/ui/states';
import type { LiveProps } from '@webclient/games/game';
import { text } from '../text/text';
import { openProfile, type Profile, type Settings } from '../wire/profile';
import type { Round } from '../wire/round';
import { Attempt } from './Attempt';
import { Visit } from './Visit';
import { Watch } from './Watch';

/** It has `settings` if it is one's own running round, and no profile waits for it. */
type Found = GameAnswer<Profile | Round> & { settings?: Settings };

/** A round that one's profile began is played from there, since the profile gets the result. */
async function find(gameId: string, playerId: string): Promise<Found | null> {
  const navigate = navigationFromHere();
  const found = await fetchGame<Profile | Round>(gameId);
  const { view } = found;
  if (view.mode === 'profile' || view.player !== playerId || view.result) return found;
  const profile = await fetchGame<Profile>((await openProfile()).game_id);
  if (profile.view.round !== gameId) return { ...found, settings: profile.view.settings };
  navigate(to.game(profile.game_id), 'replace');
  return null;
}

function Page({ found, playerId }: { found: Found; playerId: string }) {
  const { game_id, view, settings } = found;
  if (settings) return <Attempt roundId={game_id} {...{ playerId, settings }} />;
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
