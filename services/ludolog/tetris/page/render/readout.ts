/** Everything that is shown around a well, as plain data that is cheap to compare. */

import { duration, number, score } from '@webclient/i18n/format';
import type { Board } from '../engine/board';
import { ClassicBoard, quota } from '../engine/classic';
import { ModernBoard } from '../engine/modern';
import { isAgainstTheClock, type Mode } from '../engine/modes';
import { attackPerMinute, milliseconds, piecesPerSecond } from '../text/figures';
import { text } from '../text/text';

export const DANGEROUS_HEIGHT = 16;

type Figure = [label: string, value: string];

function figuresOf(mode: Mode | 'zen', board: Board): Figure[] {
  const { stats } = text();
  // Rates and clocks move five times a second, which is as fast as anyone reads them.
  const frame = board.outcome ? board.frame : board.frame - (board.frame % 12);
  const time: Figure = [
    stats.time,
    duration(milliseconds(frame), mode !== 'zen' && isAgainstTheClock(mode) ? 1 : 0),
  ];
  const left: Figure = [stats.timeLeft, duration(milliseconds(board.timeLimit - frame + 59))];
  const level: Figure = [stats.level, number(board.level)];
  const speed: Figure = [stats.pps, piecesPerSecond(board.placed, frame)];

  if (board instanceof ClassicBoard) {
    return [
      mode === 'race' ? left : time,
      level,
      [stats.rows, `${board.progress}/${quota(board.level, board.grid)}`],
      [stats.multiplier, `×${score(board.multiplier, 'tenths')}`],
      [stats.score, score(board.score, 'tenths')],
    ];
  }
  const { goal, attack, buried } = board as ModernBoard;
  const rows: Figure = [stats.rows, goal ? `${board.rows}/${goal}` : number(board.rows)];
  const points: Figure = [stats.score, number(board.score)];
  const faults: Figure = [stats.faults, number(board.faults)];
  if (mode === 'zen') return [speed, rows, faults];
  if (mode === 'sprint') return [speed, faults, rows, time];
  if (mode === 'dig') return [speed, faults, [stats.buried, number(buried)], time];
  if (mode === 'ultra') return [rows, left, points];
  if (mode === 'marathon') return [level, rows, points];
  return [speed, [stats.apm, attackPerMinute(attack, frame)], time];
}

export function readout(mode: Mode | 'zen', board: Board, detailed: boolean) {
  const modern = board instanceof ModernBoard ? board : null;
  const classic = board instanceof ClassicBoard ? board : null;
  const threats = (modern?.threats ?? []).map(([arrival, rows]) => ({
    rows,
    arrived: arrival <= board.frame,
  }));
  const incoming = threats.reduce((sum, { rows }) => sum + rows, 0);
  const height = board.well.height;
  const previews = modern?.rules.previews ?? Number(classic?.preview);
  return {
    outcome: board.outcome,
    threats,
    incoming,
    height,
    danger: !board.outcome && height + incoming >= DANGEROUS_HEIGHT,
    points: classic && score(classic.score, 'tenths'),
    details: detailed && {
      piece: board.piece,
      next: board.pieces.slice(board.drawn, board.drawn + previews),
      classic: classic !== null,
      hold: modern?.rules.hold && { piece: modern.held, usable: modern.may_hold },
      switches: classic && { preview: classic.preview, grid: classic.grid },
      figures: figuresOf(mode, board),
    },
  };
}

export type Readout = ReturnType<typeof readout>;
export type Details = Exclude<Readout['details'], false>;
