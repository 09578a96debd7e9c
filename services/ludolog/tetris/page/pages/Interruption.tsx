import { t } from '@webclient/i18n/shell';
import { Curtain } from '@webclient/ui/Stage';
import { Spinner } from '@webclient/ui/states';
import type { Moment } from '../match/liveGame';
import type { Clock } from '../match/wire';
import { text } from '../text/text';

function Frozen({ title, why }: { title: string; why: string }) {
  return (
    <Curtain>
      <Spinner />
      <div class="stack" role="alert">
        <h2>{title}</h2>
        <p class="aside">{why}</p>
      </div>
    </Curtain>
  );
}

interface InterruptionProps extends Moment {
  stopped: Clock['stopped'];
  onResume: () => void;
  /** Missing if the run cannot be begun again. */
  onRestart?: () => void;
}

/** Says why the boards stand still, whenever they do. */
export function Interruption({ phase, inPlay, stopped, onResume, onRestart }: InterruptionProps) {
  if (phase === 'stale') return <Frozen title={t().reconnecting} why={t().reconnectingWhy} />;
  if (phase === 'outage') return <Frozen title={text().outage} why={text().outageWhy} />;
  if (phase === 'interrupted') {
    return <Frozen title={text().interrupted} why={text().interruptedWhy} />;
  }
  if (phase !== 'paused') return null;
  const unranked = stopped === 'interrupted' ? text().unranked.interrupted : text().pausedWhy;
  return (
    <Curtain opaque>
      <div class="stack" role="alert">
        <h2>{text().paused}</h2>
        <p class="aside">{inPlay ? unranked : text().pausedByPlayer}</p>
      </div>
      {inPlay && (
        <div class="cluster">
          <button class="button primary large" onClick={onResume}>
            {text().resume}
          </button>
          {onRestart && (
            <button class="button large" onClick={onRestart}>
              {text().restart}
            </button>
          )}
        </div>
      )}
    </Curtain>
  );
}
