import { duration, number, percentage } from '@webclient/i18n/format';
import { clubText } from '../club/text/text';
import type { Options, Seconds } from '../wire';
import { text } from './text';

export const signed = (value: number): string =>
  `${['−', '', '+'][Math.sign(value) + 1]}${number(Math.abs(value))}`;

/** A deduction can take a move below zero. */
export const points = (value: number): string => (value < 0 ? signed(value) : number(value));

export function clockName(seconds: Seconds): string {
  if (seconds === null) return text().unlimited;
  return seconds > 90 ? `${seconds / 60}\u00a0min` : `${seconds}\u00a0s`;
}

export const lexiconName = (name: string): string =>
  ({ fr: 'Français', en: 'English' })[name] ?? name;

export function titleOf({ number, source, formula, topping, arbitration }: Options): string {
  if (arbitration) return clubText().evening;
  if (number) return text().gameNo(number);
  if (topping) return text().modes.topping;
  return text().modes[source === 'bag' ? formula : source];
}

export function summarise({ number: game, percent, total, tops, ms }: Record<string, number>) {
  const parts = [game && text().gameNo(game), percentage(percent), `${total} / ${tops}`];
  return [...parts, ms && duration(ms, 1)].filter(Boolean).join(' · ');
}
