import { useEffect, useRef, useState } from 'preact/hooks';
import { t } from '../../../i18n/shell';
import { Curtain } from '../../../ui/Stage';
import { Spinner } from '../../../ui/states';
import { Controls } from '../pages/Help';
import type { LiveRound } from '../round/liveRound';
import { text } from '../text/text';
import type { Round } from '../wire/round';

function Paused({ live }: { live: LiveRound }) {
  const [quitting, setQuitting] = useState(false);
  const resume = useRef<HTMLButtonElement>(null);
  useEffect(() => resume.current?.focus(), []);
  return (
    <Curtain>
      <div role="alert">
        <h2>{text().paused}</h2>
      </div>
      {quitting ? <p role="alert">{text().giveUpWhy}</p> : <Controls />}
      <div class="cluster">
        <button
          ref={resume}
          class="button primary large"
          onClick={() => live.send({ type: 'resume' })}
        >
          {text().resume}
        </button>
        <button
          class="button large danger"
          onClick={() => (quitting ? live.send({ type: 'give_up' }) : setQuitting(true))}
        >
          {quitting ? text().giveUpForGood : text().giveUp}
        </button>
      </div>
    </Curtain>
  );
}

interface InterruptionProps {
  round: Round;
  live: LiveRound;
  playing: boolean;
}

/** Says why the round stands still, whenever it does. */
export function Interruption({ round: { pause, result }, live, playing }: InterruptionProps) {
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
  return pause === 'asked' ? <Paused live={live} /> : call(text().getReady);
}
