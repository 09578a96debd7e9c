import { useSignal, type Signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { roomText } from '@webclient/room/text';
import { useTournament } from '@webclient/room/tournament';
import { to } from '@webclient/shell/router';
import { Stage } from '@webclient/ui/Stage';
import { Outcome } from '../hud/Outcome';
import { soundAlert } from '../render/sounds';
import { text } from '../text/text';
import type { Tokens } from '../wire/net';
import type { Settings } from '../wire/profile';
import { BesideNet, useNetSwitch } from './BesideNet';
import { Play } from './Play';
import { useRound } from './useRound';

interface AttemptProps {
  roundId: string;
  playerId: string;
  settings: Settings;
}

function Round({ tokens, ...props }: AttemptProps & { tokens: Signal<Tokens | null> }) {
  const { roundId, playerId, settings } = props;
  const { live, standing, seal, hindrance } = useRound(roundId, playerId, tokens);
  const result = standing?.round.result;
  useEffect(() => void (result && soundAlert('defeat', settings)), [!result]);
  if (hindrance || !standing) return hindrance;
  return (
    <>
      <Play {...{ roundId, live, standing, settings }} teaching={false} />
      {result && seal && <Outcome {...{ roundId, result, seal }} />}
    </>
  );
}

/** One's own round that a tournament has opened, and of which one's profile knows nothing. */
export function Attempt(props: AttemptProps) {
  const tokens = useSignal<Tokens | null>(null);
  const net = useNetSwitch(props.settings.net);
  const tournament = useTournament();
  return (
    <Stage
      title={text().modes.hold}
      badge={roomText().tournament}
      back={tournament && to.tournament(tournament)}
      tools={net.button}
    >
      <BesideNet shown={net.shown} tokens={tokens}>
        <Round {...props} tokens={tokens} />
      </BesideNet>
    </Stage>
  );
}
