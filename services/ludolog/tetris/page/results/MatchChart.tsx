import { useEffect, useState } from 'preact/hooks';
import { duration, number } from '@webclient/i18n/format';
import { Await, useAnswer } from '@webclient/ui/Await';
import { Choice } from '@webclient/ui/choices';
import { FPS } from '../engine/board';
import { isClassic } from '../engine/modes';
import type { Chart } from '../match/wire';
import { useSize } from '@webclient/ui/useSize';
import { milliseconds } from '../text/figures';
import { text } from '../text/text';
import { byPlace, type Table } from './verdict';

const MEASURES = ['height', 'progress'] as const;
const MOST_ROWS = 12;

/** Each reads on both themes, and differs from the others in more than its colour. */
const PENS = [
  { colour: '#e09a00', width: 3, dash: [] },
  { colour: '#3d8bff', width: 2, dash: [] },
  { colour: '#f2506e', width: 2, dash: [7, 4] },
  { colour: '#1fae68', width: 2, dash: [2, 3] },
];
const FAINT = { colour: '#8890b840', width: 1, dash: [] };

type Pen = (typeof PENS)[number];

function Swatch({ pen: { colour, width, dash } }: { pen: Pen }) {
  return (
    <svg width="22" height="8" aria-hidden="true">
      <path d="M0 4h22" stroke={colour} stroke-width={width} stroke-dasharray={dash.join(' ')} />
    </svg>
  );
}

interface FiguresProps {
  step: number;
  columns: { name: string; values: number[] }[];
}

/** The named curves in words, for those who cannot see them. */
function Figures({ step, columns }: FiguresProps) {
  const last = Math.max(...columns.map(({ values }) => values.length)) - 1;
  const rows = Math.min(last, MOST_ROWS);
  const points = Array.from({ length: rows }, (_, row) => Math.round(((row + 1) * last) / rows));
  return (
    <details class="proof">
      <summary>{text().chartAsTable}</summary>
      <table>
        <thead>
          <tr>
            <th>{text().stats.time}</th>
            {columns.map(({ name }) => (
              <th>
                <bdi>{name}</bdi>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {points.map((point) => (
            <tr key={point}>
              <th scope="row">{duration(milliseconds(point * step))}</th>
              {columns.map(({ values }) => (
                <td>{point < values.length ? number(values[point]) : '–'}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}

/** One's own curve and the leaders' are named; however many others there are stay faint. */
export function MatchChart({ match, seat, names, chart }: Table & { chart: Chart }) {
  const [measure, setMeasure] = useState<(typeof MEASURES)[number]>('progress');
  const library = useAnswer(() => import('@webclient/ui/plot'), []);
  const { element, size } = useSize();
  const { mode } = match;
  const ranking = byPlace(match);
  const named = [...new Set([seat ?? ranking[0], ...ranking])].slice(0, PENS.length);
  const labels = {
    height: text().stackHeight,
    progress:
      mode === 'versus' ? text().attack : text().stats[mode === 'sprint' ? 'rows' : 'score'],
  };
  const unit = measure === 'progress' && isClassic(mode) ? 10 : 1;
  const valuesOf = (other: number) => chart.seats[other][measure].map((value) => value / unit);
  const plot = library.got?.value.plot;

  useEffect(() => {
    if (!plot || !element.current || !size) return;
    const curves = [...named, ...ranking.filter((other) => !named.includes(other))].map(
      (other, rank) => ({ values: valuesOf(other), ...(PENS[rank] ?? FAINT) }),
    );
    return plot(element.current, size.width, chart.step / FPS, curves.reverse());
  }, [plot, size?.width, measure]);

  return (
    <div class="match-chart">
      <Choice
        label={text().chart}
        options={MEASURES.toReversed()}
        describe={(option) => labels[option]}
        value={measure}
        onChange={setMeasure}
      />
      <div
        ref={element}
        class="plot"
        role="img"
        aria-label={text().describeChart(labels[measure])}
      />
      {library.error !== null && <Await answer={library}>{() => null}</Await>}
      {ranking.length > 1 && (
        <p class="chart-key">
          {named.map((other, rank) => (
            <span key={other}>
              <Swatch pen={PENS[rank]} /> <bdi>{names[other]}</bdi>
            </span>
          ))}
          {ranking.length > named.length && (
            <span>
              <Swatch pen={{ ...FAINT, colour: '#8890b8' }} /> {text().theOthers}
            </span>
          )}
        </p>
      )}
      <Figures
        step={chart.step}
        columns={named.map((other) => ({ name: names[other], values: valuesOf(other) }))}
      />
    </div>
  );
}
