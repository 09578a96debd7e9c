import type { ReadonlySignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { duration, number } from '@webclient/i18n/format';
import { CORE } from '../art/allies';
import { ENEMIES } from '../art/enemies';
import type { Figure } from '../art/figure';
import { Picture } from '../art/Picture';
import { BONUSES } from '../art/tokens';
import { text } from '../text/text';
import type { EnemyId } from '../wire/content';
import { TICK_MS, TICKS_A_SECOND } from '../wire/grid';
import type { Frame, Round, Wave } from '../wire/round';

const LOW = 0.3;

interface MeterProps {
  label: string;
  sign: Figure;
  value: number;
  full: number;
}

function Meter({ label, sign, value, full }: MeterProps) {
  const left = Math.max(0, value);
  return (
    <div
      class={left < LOW * full ? 'td-meter low' : 'td-meter'}
      role="meter"
      title={label}
      aria-label={label}
      aria-valuenow={left}
      aria-valuemax={full}
    >
      <Picture of={sign} />
      <span>
        <i style={{ width: `${(100 * left) / full}%` }} />
        <b>{left}</b>
      </span>
    </div>
  );
}

/** How many of each kind a wave brings, through all its gates. */
export function musterOf({ groups }: Wave, { enemies }: Round): [EnemyId, number][] {
  const counts = new Map<EnemyId, number>();
  for (const [kind, count] of groups) {
    counts.set(enemies[kind].id, (counts.get(enemies[kind].id) ?? 0) + count);
  }
  return [...counts];
}

function NextWave({ round, frame: { next, tick, wave } }: { round: Round; frame: Frame }) {
  if (!next) return <p class="td-wave surge">{text().holdOn}</p>;
  const seconds = Math.max(0, Math.ceil((next.at - tick) / TICKS_A_SECOND));
  return (
    <p class={next.surge ? 'td-wave surge' : 'td-wave'}>
      {next.surge ? text().surgeIn(seconds) : text().waveIn(wave + 1, seconds)}
      {musterOf(next, round).map(([id, count]) => (
        <span key={id} title={text().enemies[id][0]}>
          <Picture of={ENEMIES[id][0]} label={text().enemies[id][0]} />
          {count}
        </span>
      ))}
    </p>
  );
}

interface GaugesProps {
  round: Round;
  frames: ReadonlySignal<Frame | null>;
  children?: ComponentChildren;
}

export function Gauges({ round, frames, children }: GaugesProps) {
  const frame = frames.value ?? round.frame;
  const ticks = round.ticks === null ? frame.tick : round.ticks - frame.tick + TICKS_A_SECOND - 1;
  return (
    <div class="td-gauges">
      <Meter
        label={text().health}
        sign={BONUSES.mend}
        value={frame.health}
        full={round.limits.health}
      />
      <Meter label={text().core} sign={CORE} value={frame.core} full={round.limits.core} />
      <p class="td-count td-scrap" title={text().scrap}>
        <Picture of={BONUSES.scrap} label={text().scrap} />
        {frame.scrap}
      </p>
      <p class="td-clock" role="timer">
        {duration(ticks * TICK_MS)}
      </p>
      <NextWave round={round} frame={frame} />
      <p class="td-count td-score">
        <small>{text().score}</small> {number(frame.score)}
      </p>
      {children}
    </div>
  );
}
