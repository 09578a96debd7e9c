import { useEffect, useRef } from 'preact/hooks';
import { t } from '@webclient/i18n/shell';
import { roomText } from '@webclient/room/text';
import { useTournament } from '@webclient/room/tournament';
import { refocus } from '@webclient/ui/focus';
import { Invitation } from '@webclient/ui/Invitation';
import { ask } from '@webclient/ui/Question';
import { Curtain } from '@webclient/ui/Stage';
import { Problem, Spinner } from '@webclient/ui/states';
import { Controls } from '../pages/Help';
import type { LiveRound } from '../round/liveRound';
import { text } from '../text/text';
import type { Round } from '../wire/round';

interface RoundProps {
  roundId: string;
  round: Round;
  live: LiveRound;
}

function Paused({ roundId, round, live }: RoundProps) {
  const tournament = useTournament();
  const resume = useRef<HTMLButtonElement>(null);
  useEffect(() => resume.current?.focus(), []);

  async function giveUp(): Promise<void> {
    const question = { action: text().giveUp, why: text().giveUpWhy[round.mode] };
    if (await ask(question)) live.send({ type: 'give_up' });
  }

  return (
    <Curtain>
      <div role="alert">
        <h2>{text().paused}</h2>
        <p class="aside">{tournament ? roomText().attemptDue : text().roundWaits}</p>
      </div>
      <Controls />
      <Problem error={live.complaint.value} />
      <div class="cluster">
        <button
          ref={resume}
          class="button primary large"
          onClick={() => live.send({ type: 'resume' })}
        >
          {text().resume}
        </button>
        <button class="button large danger" onClick={() => void giveUp()}>
          {text().giveUp}
        </button>
      </div>
      <details class="td-spectators">
        <summary>{text().spectators}</summary>
        <Invitation gameId={roundId} code={round.invitation ?? null} />
      </details>
    </Curtain>
  );
}

/** Says why the round stands still, whenever it does. */
export function Interruption({ playing, ...props }: RoundProps & { playing: boolean }) {
  const { live } = props;
  const { pause, result } = props.round;
  // A curtain that goes takes its buttons with it.
  useEffect(() => refocus(null), [pause, result, live.frozen.value]);
  const call = (words: string) => (
    <p class="td-call" role="alert" key={words}>
      {words}
    </p>
  );
  if (result) return playing ? call(text().outcomes[result.outcome]) : null;
  if (live.frozen.value) {
    return (
      <Curtain>
        <Spinner />
        <div class="stack" role="alert">
          <h2>{t().reconnecting}</h2>
          <p class="aside">{text().reconnectingWhy}</p>
        </div>
      </Curtain>
    );
  }
  if (!pause) return null;
  if (!playing) return call(text().paused);
  return pause === 'asked' ? <Paused {...props} /> : call(text().getReady);
}
