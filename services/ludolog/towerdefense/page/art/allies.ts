/** The player, facing right, and the core. */

import { box, figure, flat, gleam, line, oval, shade, shadow, solid, type Figure } from './figure';

export const COLOURS = ['#3d7bff', '#ff5470', '#21c98a', '#ffc21f', '#a566ff', '#f4f6ff'];

const hero = (colour: string, stride: number): Figure =>
  figure(
    54,
    shadow(29, 27),
    [-1, 1].map((side) => solid(oval(side * 10, 25 + side * stride * 3, 9, 6), '#39406a')),
    solid(box(-27, -6, 16, 24, 5), '#98a3c4'),
    solid(box(-17, -4, 34, 27, 10), colour),
    shade(box(-15, 12, 30, 9, 4)),
    line('M-12-36L-17-46', undefined, 3.5),
    solid(oval(-17, -46, 3.5), '#ffc83d'),
    solid(oval(0, -18, 24, 22), colour),
    gleam(oval(-9, -30, 8, 4)),
    solid(box(-10, -26, 33, 19, 9), '#232a55'),
    flat(oval(2, -16.5, 3, 4.5) + oval(14, -16.5, 3, 4.5), '#8ff3ff'),
  );

/** By colour, both halves of a step. */
export const HEROES = COLOURS.map((colour) => [hero(colour, 1), hero(colour, -1)]);

export const PLINTH = figure(
  70,
  flat(oval(0, 14, 68, 46), '#8ff3ff44'),
  solid('M-50 8V22C-50 54 50 54 50 22V8z', '#59638a'),
  solid(oval(0, 8, 50, 26), '#dbe2f2'),
  flat(oval(0, 8, 33, 16), '#2d7fc4'),
  line(oval(0, 8, 33, 16), '#8ff3ff', 4),
);

export const CRYSTAL = figure(
  76,
  solid('M0-72L27-40 18-8 0 8-18-8-27-40z', '#3fd0f5'),
  flat('M0-68L-23-40-8-34z', '#e4fdff'),
  flat('M0-68L-8-34 0 4 9-34z', '#9df0ff'),
  flat('M24-40L9-34 0 4 16-9z', '#1d94d6'),
);

export const CORE = figure(76, PLINTH.shapes, CRYSTAL.shapes);
