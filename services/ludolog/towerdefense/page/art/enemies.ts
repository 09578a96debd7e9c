/** The enemies, facing right. Each has its own outline, so none is known by its colour alone. */

import type { EnemyId } from '../wire/content';
import { box, cross, figure, flat, gleam, INK, line, oval, shade, shadow, solid } from './figure';
import type { Figure } from './figure';

const BONE = '#fff3d6';
const EMBER = '#ffb13d';

export const HIDES: Record<EnemyId, string> = {
  grunt: '#ef5b4c',
  runner: '#ff9f2e',
  mite: '#b06cf0',
  brute: '#8d9bb8',
  wasp: '#ffd83d',
  spitter: '#25b8a8',
  mender: '#ffe3f1',
  colossus: '#5b4a86',
};

const eye = (x: number, y: number, r: number) => [
  flat(oval(x, y, r), '#fff'),
  flat(oval(x + r / 3, y + r / 8, r / 2), INK),
];

const feet = (spread: number, y: number, size: number, stride: number, fill: string) =>
  [-1, 1].map((side) => solid(oval(side * spread, y + side * stride * 3, size, size * 0.65), fill));

/** `stride` is 1 or -1, for the two halves of a step. */
const DRAWINGS: Record<EnemyId, (stride: number) => Figure> = {
  grunt: (stride) =>
    figure(
      44,
      shadow(27, 27),
      feet(12, 23, 9, stride, '#a8323a'),
      solid('M-20-16L-25-37-7-25zM20-16L25-37 7-25z', BONE),
      solid('M-26 4C-26-36 26-36 26 4 26 28-26 28-26 4z', HIDES.grunt),
      shade('M-24 8C-14 18 14 18 24 8 20 25-20 25-24 8z'),
      eye(-4, -6, 7),
      eye(14, -6, 6),
      line('M-12-16L2-11M21-16L9-11M-4 9H14'),
      flat('M-2 9l3-6 3 6zM7 9l3-6 3 6z', BONE),
    ),
  runner: (stride) =>
    figure(
      46,
      shadow(28, 22),
      line(`M-4 8L${-4 - 13 * stride} 26h7M2 8L${2 + 13 * stride} 26h7`, INK, 5.5),
      solid('M8-24L-6-36 10-33 8-42 22-28z', '#e2463c'),
      solid('M-41-16L-14-8C-2-10 4-14 6-22 10-36 30-32 28-16 26 18-20 26-41-16z', HIDES.runner),
      solid('M27-23L42-16 26-10z', BONE),
      line('M-16 0Q-4 10 6-1', '#b85c14'),
      eye(18, -20, 5.5),
    ),
  mite: (stride) =>
    figure(
      30,
      shadow(15, 17),
      line(`M-9 4l${-6 + 3 * stride} 11M0 5l${-4 * stride} 11M8 4l${6 + 3 * stride} 11`, INK, 4),
      line('M13-6l4-11M17-4l8-8', INK, 3),
      solid('M-18 6C-20-20 14-20 13 6z', HIDES.mite),
      gleam(oval(-7, -6, 4, 2.5)),
      solid(oval(14, 1, 8), '#6b37a8'),
      flat(oval(16, 0, 3), '#fff'),
    ),
  brute: (stride) =>
    figure(
      54,
      shadow(33, 36),
      feet(15, 29, 12, stride, '#4c5675'),
      solid(box(-31, -20, 60, 46, 15), HIDES.brute),
      shade(box(-29, 10, 56, 14, 7)),
      solid('M-38-14l-6-17 16 8z', BONE),
      solid(oval(-27, -9, 14), '#c3cde2'),
      solid('M-17-10V-26C-17-46 21-46 21-26V-10z', '#c3cde2'),
      flat(box(-9, -28, 29, 9, 3), INK),
      flat(oval(2, -23.5, 3) + oval(13, -23.5, 3), '#ff6a4d'),
      solid('M12-8H44V12Q44 27 28 34 12 27 12 12z', '#606d92'),
      line('M28-1V25M19 9H37', '#c3cde2'),
    ),
  wasp: (stride) =>
    figure(
      54,
      shadow(32, 17),
      solid(`M0-20C-34 ${-38 - 10 * stride} -4 ${-52 - 3 * stride} 0-20z`, '#d9f4ff'),
      solid(`M2-20C0 ${-50 - 4 * stride} 30 ${-40 - 10 * stride} 2-20z`, '#f2fcff'),
      solid('M-26-12L-41-2-24-2z', INK),
      solid(oval(-9, -10, 20, 14), HIDES.wasp),
      line('M-17-21Q-21-10-17 1M-5-22Q-9-10-5 2', INK, 6),
      solid(oval(18, -13, 12), HIDES.wasp),
      flat(oval(22, -14, 5, 6.5), '#c4283c'),
      line('M20-25q3-9 11-8', INK, 3),
    ),
  spitter: (stride) =>
    figure(
      50,
      shadow(26, 32),
      feet(17, 22, 11, stride, '#147a78'),
      solid(oval(-16, -15, 17 + stride), '#c4f04a'),
      gleam(oval(-21, -21, 6, 4)),
      solid('M-31 12C-31-18 22-24 26 8 26 26-31 28-31 12z', HIDES.spitter),
      solid('M15-6L35-17 43-1 22 10z', HIDES.spitter),
      solid('M33-20C42-24 50-4 41 1 37-3 33-12 33-20z', '#c4f04a'),
      solid(oval(6, -14, 9), '#fff'),
      flat(oval(8, -14, 4), INK),
      flat(oval(-16, 9, 4) + oval(-4, 14, 3), '#147a78'),
    ),
  mender: (stride) =>
    figure(
      50,
      shadow(28, 25),
      line('M27 26V-22', INK, 5),
      solid(`M-24 25C-20-2-22-22-14-42 16-36 20-12 19 25Q8 ${20 + 4 * stride}-2 25z`, HIDES.mender),
      shade('M-22 23C-19 0-20-20-13-38-12-14-10 6-8 23z'),
      flat(oval(3, -14, 11, 10), INK),
      flat(oval(0, -14, 2.8) + oval(8, -14, 2.8), '#7dffb0'),
      line(cross(2, 10, 6), '#e8558f', 5),
      line(cross(27, -30, 9), INK, 13),
      line(cross(27, -30, 9), '#5cf29a', 6),
    ),
  colossus: (stride) =>
    figure(
      96,
      shadow(56, 66),
      feet(26, 50, 21, stride, '#372b58'),
      solid('M-52-32L-70-66-34-48zM52-32L70-66 34-48z', BONE),
      solid('M-56-34L-30-52H30L56-34 40 42H-40z', HIDES.colossus),
      shade('M-45 16H45L39 40H-39z'),
      line('M0 6L-20-8-34-4M0 6L22-6 32-16M0 6L-6 26 6 36', '#ff7038'),
      solid('M0-8L13 6 0 21-13 6z', EMBER),
      [-1, 1].map((side) =>
        solid(box(side * 60 - 17, -24 + side * stride * 5, 34, 58, 14), '#463870'),
      ),
      solid('M-20-62L-24-88-8-74 4-92 16-74 32-88 28-62z', EMBER),
      solid(box(-22, -66, 52, 42, 11), '#7663a8'),
      flat('M-13-54L1-47-11-42zM24-54L10-47 22-42z', '#ffe14d'),
      line('M-7-33l6-3 6 3 6-3 6 3'),
    ),
};

/** Both halves of each enemy's step. */
export const ENEMIES = Object.fromEntries(
  Object.entries(DRAWINGS).map(([id, draw]) => [id, [draw(1), draw(-1)]]),
) as Record<EnemyId, Figure[]>;
