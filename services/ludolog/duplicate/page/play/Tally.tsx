import { useEffect } from 'preact/hooks';
import { duration, number, percentage } from '@webclient/i18n/format';
import { playSound } from '@webclient/shell/sound';
import { useRenderEvery } from '@webclient/ui/useRenderEvery';
import { percentOf, totalOf } from '../rules/results';
import { signed } from '../text/figures';
import { text } from '../text/text';
import type { Sitting } from './sitting';
import { THIRTY_SECONDS } from './sounds';

const TICK_MS = 200;
const WARNING_MS = 30_000;

function Figure({ name, label, value }: Record<'name' | 'label' | 'value', string>) {
  return (
    <div data-figure={name}>
      <dt>{label}</dt>
      <dd>{value}</dd>
    </div>
  );
}

/** Counts down to the deadline; in topping with no deadline, counts up. */
function Clock({ sitting }: { sitting: Sitting }) {
  const { opened, deadline, paused } = sitting.view.value;
  useRenderEvery(TICK_MS);

  // A pause stops the countdown, but not the time that topping counts.
  const now = (deadline && paused) ?? sitting.now();
  const ms = Math.max(
    0,
    deadline ? Math.ceil((deadline - now) / 1000) * 1000 : now - (opened ?? 0),
  );
  const urgent = deadline !== null && ms <= WARNING_MS;
  useEffect(() => {
    if (urgent) playSound(THIRTY_SECONDS);
  }, [urgent]);

  return (
    <div data-figure="clock" data-urgent={urgent}>
      <dt aria-live="assertive">{urgent ? text().hurry : text().time}</dt>
      <dd>{duration(ms)}</dd>
    </div>
  );
}

export function Tally({ sitting, personal = true }: { sitting: Sitting; personal?: boolean }) {
  const { move, tops, you, status, options } = sitting.view.value;
  const total = totalOf(you?.results ?? []);
  const timed = status === 'thinking' && (options.seconds !== null || options.topping);
  return (
    <dl class="dup-tally">
      <Figure name="move" label={text().move} value={move ? `${move}` : '–'} />
      {you && personal ? (
        <>
          <Figure name="total" label={text().total} value={number(total)} />
          <Figure name="negative" label={text().negative} value={signed(total - tops)} />
          <Figure
            name="percent"
            label={text().ofTop}
            value={tops ? percentage(percentOf(total, tops), 1) : '–'}
          />
        </>
      ) : (
        <Figure name="tops" label={text().tops} value={number(tops)} />
      )}
      {timed && <Clock key={move} sitting={sitting} />}
    </dl>
  );
}
