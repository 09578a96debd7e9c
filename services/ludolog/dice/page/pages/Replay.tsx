import { useMemo } from 'preact/hooks';
import { useNames } from '@webclient/shell/names';
import { Transport } from '@webclient/ui/Transport';
import { useStepTape } from '@webclient/ui/useStepTape';
import type { LogProps } from '@webclient/games/game';
import { evolve, NEW_RUN, type Event, type Run } from '../run';
import { text } from '../text';
import { Felt, History } from './Felt';

const STEPS_PER_SECOND = 0.8;

export function Still({ events }: LogProps) {
  const run = (events as Event[]).reduce(evolve, NEW_RUN);
  return <Felt run={run} />;
}

/** The run at its start, after each roll and clearing, and at its end. */
function stepsOf(events: Event[]): Run[] {
  let run = NEW_RUN;
  return events.flatMap((event) => {
    run = evolve(run, event);
    return event.type === 'bet_placed' ? [] : [run];
  });
}

/** A bet is shown with the run as it stood when it was placed. */
function framesOf(events: Event[]): number[] {
  let frame = -1;
  return events.map(({ type }) => (frame += Number(type !== 'bet_placed')));
}

function Roller({ player }: { player: string }) {
  const nameOf = useNames([player]);
  return (
    <p>
      {text().playedBy} <bdi class="strong">{nameOf(player)}</bdi>
    </p>
  );
}

export function Replay({ events }: LogProps) {
  const steps = useMemo(() => stepsOf(events as Event[]), [events]);
  const frames = useMemo(() => framesOf(events as Event[]), [events]);
  const [step, tape] = useStepTape(steps.length);

  const run = steps[step];
  const opening = events.at(0) as Event | undefined;
  return (
    <>
      <div class="columns dice-replay">
        <Felt run={run} />
        <section class="card stack">
          <h2>{run.status === 'playing' ? text().history : text().ended[run.status]}</h2>
          {opening?.type === 'run_started' && opening.player && <Roller player={opening.player} />}
          <History run={run} />
        </section>
      </div>
      <Transport tape={tape} fps={STEPS_PER_SECOND} reading={String} frames={frames} />
    </>
  );
}
