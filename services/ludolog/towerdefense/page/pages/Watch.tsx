import { useSignal, type Signal } from '@preact/signals';
import { useTournament } from '@webclient/room/tournament';
import { useNames } from '@webclient/shell/names';
import { to } from '@webclient/shell/router';
import { Stage } from '@webclient/ui/Stage';
import { Gauges } from '../hud/Gauges';
import { Interruption } from '../hud/Interruption';
import { Outcome } from '../hud/Outcome';
import { Status } from '../hud/Status';
import { Battlefield } from '../render/Battlefield';
import { text } from '../text/text';
import { DEFAULT_SETTINGS } from '../wire/profile';
import type { Round } from '../wire/round';
import type { Tokens } from '../wire/net';
import { BesideNet, useNetSwitch } from './BesideNet';
import { useRound } from './useRound';

interface WatchProps {
  gameId: string;
  playerId: string;
}

function Spectacle({ gameId, playerId, tokens }: WatchProps & { tokens: Signal<Tokens | null> }) {
  const { live, standing, seal, hindrance } = useRound(gameId, playerId, tokens);
  if (hindrance || !standing) return hindrance;
  const { round, reel } = standing;
  const show = (_: number, elapsedMs: number) => ({
    effects: live.play(elapsedMs).flatMap(({ effects }) => effects),
    scene: reel.scene(),
  });
  return (
    <div class="td-round">
      <Gauges round={round} frames={live.latest} />
      <Battlefield round={round} settings={DEFAULT_SETTINGS} show={show} />
      <Status round={round} frames={live.latest} />
      <Interruption roundId={gameId} round={round} live={live} playing={false} />
      {round.result && seal && <Outcome roundId={gameId} result={round.result} seal={seal} />}
    </div>
  );
}

/** Someone else's round, or one that has ended. */
export function Watch({ round, ...ids }: WatchProps & { round: Round }) {
  const tokens = useSignal<Tokens | null>(null);
  const net = useNetSwitch(DEFAULT_SETTINGS.net);
  const tournament = useTournament();
  const nameOf = useNames([round.player]);
  return (
    <Stage
      title={text().places[round.place]}
      badge={nameOf(round.player)}
      back={tournament && to.tournament(tournament)}
      tools={net.button}
    >
      <BesideNet shown={net.shown} tokens={tokens}>
        <Spectacle {...ids} tokens={tokens} />
      </BesideNet>
    </Stage>
  );
}
