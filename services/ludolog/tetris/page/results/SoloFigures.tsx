import { duration, number, score } from '@webclient/i18n/format';
import { isAgainstTheClock, type Mode } from '../engine/modes';
import type { Result } from '../match/wire';
import { milliseconds, piecesPerSecond, points } from '../text/figures';
import { text } from '../text/text';

export function SoloFigures({ mode, result }: { mode: Mode; result: Result }) {
  const { stats } = result;
  const labels = text().stats;
  const ms = milliseconds(stats.frames);
  const timed = isAgainstTheClock(mode) && result.outcome === 'goal';
  const others = isAgainstTheClock(mode) ? text().rowCount(stats.rows) : points(mode, stats.score);
  const charged = timed && result.score ? result.score.value - Math.floor(ms) : 0;
  const figures = [
    [labels.rows, number(stats.rows)],
    isAgainstTheClock(mode) && stats.faults !== undefined
      ? [labels.faults, number(stats.faults)]
      : [labels.level, number(stats.level)],
    [labels.time, duration(ms)],
    [labels.pps, piecesPerSecond(stats.pieces, stats.frames)],
  ];
  return (
    <>
      <p class="headline">{timed ? score(result.score?.value ?? ms, 'ms') : others}</p>
      {charged > 0 && <p class="aside">{text().charged(number(charged / 1000, 1))}</p>}
      <dl class="solo-figures">
        {figures.map(([label, value]) => (
          <div key={label}>
            <dt class="aside">{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}
