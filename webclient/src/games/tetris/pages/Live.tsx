import { useEffect, useState } from 'preact/hooks';
import { explain, t } from '../../../i18n/shell';
import { useConnection } from '../../../shell/useConnection';
import { DeadEnd, Empty, Waiting } from '../../../ui/states';
import { useAnimationFrame } from '../../../ui/useAnimationFrame';
import type { LiveProps } from '../../game';
import { LiveGame } from '../match/liveGame';
import { text } from '../text/text';
import { Play } from './Play';
import { useSeatNames } from './useSeatNames';
import { WaitingRoom } from './WaitingRoom';

/** A hidden tab gets no animation frames, yet its board must keep up with the match. */
const HIDDEN_TICK_MS = 100;

export function Live({ gameId, you, invited, code }: LiveProps) {
  const { game, seal, refusal, displaced, reclaim } = useConnection(
    gameId,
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

  if (refusal) return <DeadEnd>{explain(refusal)}</DeadEnd>;
  if (displaced && game.phase !== 'ended') {
    const back = (
      <button class="button primary" onClick={reclaim}>
        {t().useThisTab}
      </button>
    );
    return <Empty action={back}>{t().otherTab}</Empty>;
  }
  if (!seal) return <Waiting>{t().connecting}</Waiting>;
  if (game.match.status === 'waiting') {
    if (game.phase === 'stale') return <Waiting>{t().reconnecting}</Waiting>;
    return (
      <WaitingRoom {...{ gameId, names, invited, code }} match={game.match} ownSeat={game.seat} />
    );
  }
  if (!game.match.boards.length) return <DeadEnd>{text().abandoned}</DeadEnd>;
  return <Play {...{ gameId, game, names, seal }} moment={game.moment} />;
}
