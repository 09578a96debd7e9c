import { useEffect, useState } from 'preact/hooks';
import { t } from '@webclient/i18n/shell';
import { BeforeMatch } from '@webclient/room/BeforeMatch';
import { Forfeits } from '@webclient/room/Forfeits';
import { useConnection } from '@webclient/shell/useConnection';
import { Barred, Empty, Waiting } from '@webclient/ui/states';
import { useAnimationFrame } from '@webclient/ui/useAnimationFrame';
import type { LiveProps } from '@webclient/games/game';
import { isSolo } from '../engine/modes';
import { LiveGame } from '../match/liveGame';
import { BeforeRun } from '../room/BeforeRun';
import { Seats } from '../room/Seats';
import { WaitingRoom } from '../room/WaitingRoom';
import { Play } from './Play';
import { Requeue } from './Requeue';
import { useSeatNames } from './useSeatNames';

/** A hidden tab gets no animation frames, yet its board must keep up with the match. */
const HIDDEN_TICK_MS = 100;

export function Live({ gameId, you, invited }: LiveProps) {
  const { game, conversation, rematchers, seal, refusal, displaced, reclaim } = useConnection(
    gameId,
    you.player_id,
    (link) => new LiveGame(you.player_id, link, () => performance.now()),
  );
  const names = useSeatNames(game.match.seats);

  // The game changes sixty times a second; the page around the boards only with its moment.
  const [, setMoment] = useState('');
  useAnimationFrame(() => setMoment(JSON.stringify(game.moment)));

  useEffect(() => {
    const timer = setInterval(() => document.hidden && game.tick(), HIDDEN_TICK_MS);
    return () => clearInterval(timer);
  }, [game]);

  if (refusal) return <Barred gameId={gameId} error={refusal} />;
  if (displaced && game.phase !== 'ended') {
    const back = (
      <button class="button primary" onClick={reclaim}>
        {t().useThisTab}
      </button>
    );
    return <Empty action={back}>{t().otherTab}</Empty>;
  }
  if (!seal) return <Waiting>{t().connecting}</Waiting>;
  const { match, seat: ownSeat, moment } = game;
  if (!match.started && isSolo(match.mode)) return <BeforeRun {...{ gameId, match, ownSeat }} />;
  return (
    <Forfeits room={match} started={match.started} fewest={2}>
      {match.started ? (
        <Play {...{ gameId, game, moment, names, seal, conversation, rematchers }} />
      ) : (
        <BeforeMatch
          room={match}
          stale={game.phase === 'stale'}
          conversation={conversation}
          seats={<Seats {...{ match, names, ownSeat }} />}
          requeue={<Requeue match={match} />}
        >
          <WaitingRoom
            {...{ gameId, match, names, ownSeat, invited }}
            now={() => game.time.now()}
          />
        </BeforeMatch>
      )}
    </Forfeits>
  );
}
