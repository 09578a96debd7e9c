import { duration, number, score } from '@webclient/i18n/format';
import { FPS } from '../engine/board';
import { isAgainstTheClock, isClassic, type Mode } from '../engine/modes';
import { text } from './text';

export const milliseconds = (frames: number): number => (frames * 1000) / FPS;

export const perSecond = (count: number, frames: number): number =>
  (count * FPS) / Math.max(frames, FPS);

export const piecesPerSecond = (pieces: number, frames: number): string =>
  number(perSecond(pieces, frames), 2);

export const attackPerMinute = (attack: number, frames: number): string =>
  number(60 * perSecond(attack, frames), 1);

export const points = (mode: Mode, value: number): string =>
  score(value, isClassic(mode) ? 'tenths' : 'points');

export function summarise(mode: Mode, stats: Record<string, number>): string {
  const time = duration(milliseconds(stats.frames), isAgainstTheClock(mode) ? 2 : 0);
  const parts = [text().rowCount(stats.rows), time];
  if (mode !== 'versus' && !isAgainstTheClock(mode))
    parts.unshift(
      text().points(points(mode, stats.score), isClassic(mode) ? stats.score / 10 : stats.score),
    );
  if (mode === 'versus')
    parts.push(
      `${piecesPerSecond(stats.pieces, stats.frames)} ${text().stats.pps}`,
      `${attackPerMinute(stats.attack, stats.frames)} ${text().stats.apm}`,
    );
  if (stats.custom) parts.push(text().presets.custom);
  return parts.join(' · ');
}
