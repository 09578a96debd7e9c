/** Short-lived decoration over a well. It is drawn in cells, with y upward from the floor. */

import type { Lock, Notice } from '../engine/notices';
import type { Offset } from '../engine/pieces';
import { WIDTH } from '../engine/well';
import { COLOURS, lookOfCell, lookOfPiece } from './tiles';

export interface Effect {
  lifeMs: number;
  /** `age` runs from 0 to 1. */
  draw(pen: CanvasRenderingContext2D, age: number): void;
}

const between = (least: number, most: number): number => least + Math.random() * (most - least);

function flash(cells: Offset[]): Effect {
  return {
    lifeMs: 160,
    draw(pen, age) {
      pen.globalAlpha = 0.6 * (1 - age);
      pen.fillStyle = '#fff';
      for (const [x, y] of cells) pen.fillRect(x, y, 1, 1);
    },
  };
}

function streak(cells: Offset[], rows: number, fill: string): Effect {
  const tops = new Map(cells.map(([x, y]) => [x, y + 1]));
  return {
    lifeMs: 200,
    draw(pen, age) {
      pen.globalAlpha = 0.35 * (1 - age);
      for (const [x, top] of tops) {
        const length = rows * (1 - age / 2);
        const fade = pen.createLinearGradient(0, top, 0, top + length);
        fade.addColorStop(0, fill);
        fade.addColorStop(1, `${fill}00`);
        pen.fillStyle = fade;
        pen.fillRect(x, top, 1, length);
      }
    },
  };
}

function beam(y: number): Effect {
  return {
    lifeMs: 260,
    draw(pen, age) {
      const thickness = (1 - age) ** 2;
      pen.globalAlpha = 0.85 * (1 - age);
      pen.fillStyle = '#fff';
      pen.fillRect(0, y + (1 - thickness) / 2, WIDTH, thickness);
    },
  };
}

function spark(x: number, y: number, fill: string, force: number): Effect {
  const across = between(-2, 2) * force;
  const up = between(2, 7) * force;
  const size = between(0.16, 0.42);
  return {
    lifeMs: between(450, 800),
    draw(pen, age) {
      const side = size * (1 - age / 2);
      pen.globalAlpha = 1 - age ** 2;
      pen.fillStyle = fill;
      pen.fillRect(x + 0.5 + across * age, y + 0.5 + up * age - 5 * age ** 2, side, side);
    },
  };
}

function burst({ cleared, spin, perfect }: Lock, classic: boolean): Effect[] {
  const force = cleared.length === 4 || spin !== 'none' || perfect ? 1.5 : 1;
  return cleared.flatMap(({ y, cells }) => [
    beam(y),
    ...cells.flatMap((cell, x) => {
      const { fill } = COLOURS[lookOfCell(cell, classic).colour];
      return [spark(x, y, fill, force), spark(x, y, x % 2 ? fill : '#fff', force)];
    }),
  ]);
}

export function effectsOf(notice: Notice, classic: boolean): Effect[] {
  if (notice.type === 'drop' && notice.rows) {
    const { fill } = COLOURS[lookOfPiece(notice.piece, classic).colour];
    return [streak(notice.cells, notice.rows, fill)];
  }
  if (notice.type !== 'lock') return [];
  if (notice.cleared.length) return burst(notice, classic);
  return [flash(notice.cells.map(([x, y]) => [x, y + notice.entered]))];
}

/** How the whole well jolts, as offsets in cells. */
export function joltOf(notice: Notice): Offset[] {
  if (notice.type === 'drop') return [[0, 0.1]];
  if (notice.type !== 'lock') return [];
  if (notice.entered) {
    return [0.18, -0.14, 0.08].map((x) => [x, -0.12]);
  }
  return notice.cleared.length ? [[0, 0.08 + 0.06 * notice.cleared.length]] : [];
}
