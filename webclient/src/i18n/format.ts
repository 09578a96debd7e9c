/** Numbers, times and scores as the reader's language writes them. */

import { language } from './catalogue';

// Making a format is slow, and a game's figures change many times a second.
const formats = new Map<string, Intl.NumberFormat>();

export function number(value: number, decimals = 0): string {
  const key = `${language.value}/${decimals}`;
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  const format = formats.get(key) ?? new Intl.NumberFormat(language.value, digits);
  formats.set(key, format);
  return format.format(value);
}

/** Minutes and seconds, as in 1:05.3. Like a stopwatch, it never rounds up. */
export function duration(ms: number, decimals = 0): string {
  const step = 1000 / 10 ** decimals;
  const shown = Math.floor(ms / step) * step;
  const seconds = (shown % 60_000) / 1000;
  return `${Math.floor(shown / 60_000)}:${seconds < 10 ? '0' : ''}${number(seconds, decimals)}`;
}

/** From hundredths. It never rounds up, so that 100 % is never a near miss. */
export function percentage(hundredths: number, decimals = 2): string {
  const shown = Math.floor(hundredths / 10 ** (2 - decimals)) / 10 ** decimals;
  return `${number(shown, decimals)}${language.value === 'fr' ? '\u202f' : ''}%`;
}

export function score(value: number, unit: string): string {
  if (unit === 'percent') return percentage(value);
  if (unit === 'ms') return duration(value, 3);
  return unit === 'tenths' ? number(value / 10, 1) : number(value);
}

function written(time: number, style: Intl.DateTimeFormatOptions): string {
  // Regions of one language disagree on the order of a date.
  const region = navigator.languages.find((tag) => tag.startsWith(language.value));
  return new Date(time).toLocaleString(region ?? language.value, style);
}

export const dateTime = (time: number): string =>
  written(time, { dateStyle: 'medium', timeStyle: 'short' });

export const date = (time: number): string => written(time, { dateStyle: 'medium' });

/** As much of a moment as tells it from others that are `step` ms away. */
export function dateOrTime(time: number, step: number): string {
  const days = step / 86_400_000;
  if (days >= 28) return written(time, { month: 'short', year: 'numeric' });
  if (days >= 1) return written(time, { day: 'numeric', month: 'short' });
  return written(time, { timeStyle: step < 60_000 ? 'medium' : 'short' });
}

/** For an appointment, which people in other zones may quote to each other. */
export const zonedTime = (time: number): string =>
  written(time, {
    weekday: 'short',
    day: 'numeric',
    month: 'short',
    year: 'numeric',
    hour: 'numeric',
    minute: '2-digit',
    timeZoneName: 'short',
  });

const UNITS = [
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
  ['second', 1],
] as const;

/** A length of time in the largest unit that says it exactly, as in "90 minutes". */
export function span(seconds: number): string {
  const [unit, size] =
    UNITS.find(([, size]) => seconds >= size && seconds % size === 0) ?? UNITS[3];
  const style = { style: 'unit', unit, unitDisplay: 'long' } as const;
  return (seconds / size).toLocaleString(language.value, style);
}

/** A countdown for the last hour, and before that a rough length of time. */
export function timeLeft(ms: number): string {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  if (seconds < 3600) return duration(seconds * 1000);
  const [, size] = UNITS.find(([, size]) => seconds >= 2 * size) ?? UNITS[2];
  return span(Math.round(seconds / size) * size);
}
