/** The only module that knows uPlot, so that it is loaded only for a chart. */

import uPlot from 'uplot';
import 'uplot/dist/uPlot.min.css';
import { dateOrTime, duration, number } from '../i18n/format';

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

function axisIn(into: HTMLElement) {
  const stroke = () => getComputedStyle(into).color;
  return { stroke, font: FONT, grid: GRID, ticks: { show: false } };
}

/** Returns the function that takes the plot down. */
function draw(into: HTMLElement, options: Omit<uPlot.Options, 'height'>, data: uPlot.AlignedData) {
  const hidden = { show: false };
  const chart = new uPlot(
    { height: HEIGHT, padding: [8, 16, 0, 0], legend: hidden, cursor: hidden, ...options },
    data,
    into,
  );
  const theme = matchMedia('(prefers-color-scheme: dark)');
  theme.onchange = () => chart.redraw();
  return () => {
    theme.onchange = null;
    chart.destroy();
  };
}

/** Curves over the length of one game. Later ones are drawn over earlier ones. */
export function plot(into: HTMLElement, width: number, seconds: number, curves: Curve[]) {
  const length = Math.max(...curves.map(({ values }) => values.length));
  const times = Array.from({ length }, (_, point) => point * seconds);
  const highest = Math.max(1, ...curves.map(({ values }) => Math.max(...values)));
  return draw(
    into,
    {
      width,
      scales: { x: { time: false }, y: { range: [0, highest] } },
      axes: [
        {
          ...axisIn(into),
          size: 24,
          incrs: TIME_STEPS,
          values: (_, ticks) => ticks.map((tick) => duration(1000 * tick)),
        },
        {
          ...axisIn(into),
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
  );
}

/** One figure over the calendar, oldest first. */
export function plotOverTime(
  into: HTMLElement,
  width: number,
  points: { time: number; value: number }[],
  format: (value: number) => string,
) {
  const [times, values] = [points.map(({ time }) => time), points.map(({ value }) => value)];
  return draw(
    into,
    {
      width,
      ms: 1,
      padding: [8, 24, 0, 0],
      axes: [
        {
          ...axisIn(into),
          size: 24,
          space: 80,
          values: (_chart, ticks, _axis, _space, step) => ticks.map((at) => dateOrTime(at, step)),
        },
        {
          ...axisIn(into),
          size: 28 + 7 * format(Math.max(...values)).length,
          values: (_, ticks) => ticks.map(format),
        },
      ],
      series: [{}, { stroke: '#3d8bff', width: 2 }],
    },
    [times, values],
  );
}
