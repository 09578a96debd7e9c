import { useEffect, useState } from 'preact/hooks';
import { Chat } from '@webclient/chat/Chat';
import { t } from '@webclient/i18n/shell';
import { useConnection } from '@webclient/shell/useConnection';
import { Barred, DeadEnd, Empty, Waiting } from '@webclient/ui/states';
import { useAnimationFrame } from '@webclient/ui/useAnimationFrame';
import type { LiveProps } from '@webclient/games/game';
import { LiveGame } from '../match/liveGame';
import { ArrangedRoom } from '../room/ArrangedRoom';
import { TurnedAway } from '../room/TurnedAway';
import { WaitingRoom } from '../room/WaitingRoom';
import { text } from '../text/text';
import { Play } from './Play';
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
  if (match.started)
    return <Play {...{ gameId, game, moment, names, seal, conversation, rematchers }} />;
  if (match.barred)
    return <TurnedAway match={match} title={text().removed} why={text().removedWhy} />;
  if (match.status !== 'waiting') {
    if (!match.arranged) return <DeadEnd>{text().abandoned}</DeadEnd>;
    return <TurnedAway match={match} title={text().noShow} why={text().noShowWhy} />;
  }
  if (game.phase === 'stale') return <Waiting>{t().reconnecting}</Waiting>;
  return (
    <div class="page room-page">
      {match.arranged ? (
        <ArrangedRoom {...{ match, names, ownSeat }} />
      ) : (
        <WaitingRoom {...{ gameId, match, names, ownSeat, invited }} />
      )}
      <Chat conversation={conversation} />
    </div>
  );
}
