import { useSignalEffect, type Signal } from '@preact/signals';
import { t } from '@webclient/i18n/shell';
import { useConnection } from '@webclient/shell/useConnection';
import { Barred, Empty, Waiting } from '@webclient/ui/states';
import { LiveRound } from '../round/liveRound';
import { tokensOf, type Tokens } from '../wire/net';

/** Follows a round, and moves the live net's tokens. While there is a `hindrance`, show that. */
export function useRound(roundId: string, playerId: string, tokens: Signal<Tokens | null>) {
  const connection = useConnection(roundId, playerId, (link) => new LiveRound(link));
  const { game: live, seal, refusal, displaced, reclaim } = connection;
  const standing = live.standing.value;

  useSignalEffect(() => {
    if (live.latest.value) tokens.value = tokensOf(live.latest.value);
  });

  const back = (
    <button class="button primary" onClick={reclaim}>
      {t().useThisTab}
    </button>
  );
  const hindrance =
    (refusal && <Barred gameId={roundId} error={refusal} />) ||
    (displaced && <Empty action={back}>{t().otherTab}</Empty>) ||
    (!standing && <Waiting>{t().connecting}</Waiting>);
  return { live, standing, seal, hindrance };
}
