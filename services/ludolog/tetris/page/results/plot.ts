/** The only module that knows uPlot, so that it is loaded only for a result. */

import uPlot from 'uplot';
import 'uplot/dist/uPlot.min.css';
import { duration, number } from '@webclient/i18n/format';

const HEIGHT = 170;
const FONT = "12px 'Outfit Variable', system-ui, sans-serif";
const GRID = { stroke: '#8890b833', width: 1 };
const TIME_STEPS = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 1800, 3600];
const WHOLE_STEPS = [1, 10, 100, 1000, 10_000, 100_000].flatMap((n) => [n, 2 * n, 5 * n]);

export interface Curve {
  values: number[];
  colour: string;
  width: number;
  dash: number[];
}

/** Later curves are drawn over earlier ones. Returns the function that takes the plot down. */
export function plot(
  into: HTMLElement,
  width: number,
  seconds: number,
  curves: Curve[],
): () => void {
  const length = Math.max(...curves.map(({ values }) => values.length));
  const times = Array.from({ length }, (_, point) => point * seconds);
  const axis = {
    stroke: () => getComputedStyle(into).color,
    font: FONT,
    grid: GRID,
    ticks: { show: false },
  };
  const highest = Math.max(1, ...curves.map(({ values }) => Math.max(...values)));
  const chart = new uPlot(
    {
      width,
      height: HEIGHT,
      padding: [8, 16, 0, 0],
      legend: { show: false },
      cursor: { show: false },
      scales: { x: { time: false }, y: { range: [0, highest] } },
      axes: [
        {
          ...axis,
          size: 24,
          incrs: TIME_STEPS,
          values: (_, ticks) => ticks.map((tick) => duration(1000 * tick)),
        },
        {
          ...axis,
          size: 14 + 7 * number(highest).length,
          incrs: WHOLE_STEPS,
          values: (_, ticks) => ticks.map((tick) => number(tick)),
        },
      ],
      series: [
        {},
        ...curves.map(({ colour, width, dash }) => ({
          ...{ stroke: colour, width, points: { show: false } },
          dash: dash.map((pixels) => pixels * devicePixelRatio),
        })),
      ],
    },
    [times, ...curves.map(({ values }) => times.map((_, point) => values.at(point) ?? null))],
    into,
  );
  const theme = matchMedia('(prefers-color-scheme: dark)');
  theme.onchange = () => chart.redraw();
  return () => {
    theme.onchange = null;
    chart.destroy();
  };
}
