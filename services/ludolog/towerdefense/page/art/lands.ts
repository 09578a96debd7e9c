/** The look of each map: its ground, what its rock is made of, and what grows on them. */

import type { PlaceId } from '../wire/content';
import { box, figure, flat, gleam, line, oval, shade, shadow, solid, type Figure } from './figure';

export interface Land {
  ground: string;
  patch: string;
  trail: string;
  /** The top of the rock and its side; or, where it is `sunken`, water and its bank. */
  rock: [top: string, side: string];
  sunken?: boolean;
  onRock: Figure[];
  onGround: Figure[];
}

const tree = (leaves: string) =>
  figure(
    56,
    shadow(28, 32),
    solid(box(-7, 6, 14, 24), '#8a5a36'),
    solid(
      'M-24 14C-48 10-44-22-26-24-24-52 22-54 26-26 46-22 46 12 22 14 12 22-12 22-24 14z',
      leaves,
    ),
    shade('M-35 2C-16 12 18 10 36-2 34 10 26 12 21 12 10 20-12 20-23 12z'),
    gleam(oval(-10, -28, 11, 6)),
  );

const pine = (needles: string, tip: string) =>
  figure(
    56,
    shadow(30, 28),
    solid(box(-6, 16, 12, 16), '#8a5a36'),
    solid('M0-50L22-16H14L32 20H-32L-14-16H-22z', needles),
    flat('M0-45L12-26 4-29 0-23-5-29-12-26z', tip),
  );

const boulder = (stone: string) =>
  figure(
    40,
    shadow(17, 32),
    solid('M-28 16L-24-10-6-24 18-18 29 4 24 17z', stone),
    gleam('M-21-9L-5-20 15-16 0-6z'),
    shade('M0-6L17-15 26 4 22 15H4z'),
  );

const shard = (colour: string) =>
  figure(
    44,
    solid('M-8 18L-27-6-24-20-10-12zM8 18L12-10 27-16 28 0z', colour),
    solid('M-9 19L-13-20 0-38 13-20 9 19z', colour),
    gleam('M-10-19L0-33V16H-7z'),
  );

const toadstool = (cap: string) =>
  figure(
    36,
    solid(box(-7, -4, 14, 24, 5), '#fff3d6'),
    solid('M-26 0C-26-34 26-34 26 0z', cap),
    flat(oval(-10, -10, 4) + oval(8, -15, 5), '#fff3d6'),
  );

const brazier = figure(
  44,
  flat(oval(0, -6, 40), '#ff8a3d33'),
  solid('M-14 0C-22-16-6-20-2-38 6-26 22-16 14 0z', '#ff8a3d'),
  flat('M-6 0C-10-8-2-12 0-19 4-12 10-8 6 0z', '#ffe14d'),
  solid('M-19 0H19L10 18H-10z', '#2b2440'),
);

const ripple = figure(30, line('M-24-4q8-8 16 0t16 0M-6 12q8-8 16 0t14 0', '#ffffff77', 4));
const lily = figure(
  26,
  flat('M0 0L18-6A19 14 0 1 0 18 6z', '#7fcf6a'),
  flat(oval(-5, -3, 6), '#ffc4e0'),
);
const reeds = figure(
  34,
  line('M-9 16V-10M2 18V-20M12 16V-4', '#2d4a35', 4),
  line('M-9-10v-9M2-18v-10', '#8a5a36', 8),
);
const tuft = (colour: string) => figure(16, line('M-8 6L-11-4M0 6V-9M8 6L11-4', colour, 3.5));
const pebbles = (colour: string) =>
  figure(18, flat(oval(-7, 2, 7, 4.5) + oval(9, -4, 4, 3), colour));
const crack = (colour: string) =>
  figure(28, line('M-22-6L-8 0 0-8 10 4 22 2M-8 0L-10 12', colour, 3));

const flower = (petals: string) =>
  figure(
    14,
    flat(oval(-5, 0, 4) + oval(5, 0, 4) + oval(0, -5, 4) + oval(0, 5, 4), petals),
    flat(oval(0, 0, 3), '#f5a623'),
  );

export const LANDS: Record<PlaceId, Land> = {
  meadow: {
    ground: '#8fce66',
    patch: '#9bd671',
    trail: '#e6d29a',
    rock: ['#56a555', '#3a7a48'],
    onRock: [tree('#3fa35a'), tree('#62bd55'), tree('#2f8f5b')],
    onGround: [tuft('#6bb04f'), tuft('#6bb04f'), flower('#fff'), flower('#ffd0e4')],
  },
  ford: {
    ground: '#a3d178',
    patch: '#b0d984',
    trail: '#eedfae',
    rock: ['#4fb4e8', '#2f7fb8'],
    sunken: true,
    onRock: [ripple, ripple, lily],
    onGround: [tuft('#7db35a'), pebbles('#c9d8b0'), flower('#fff')],
  },
  burrows: {
    ground: '#cfa56e',
    patch: '#d7b07b',
    trail: '#ecd3a2',
    rock: ['#96683f', '#6b452d'],
    onRock: [toadstool('#e8558f'), boulder('#b58a5c'), toadstool('#f0a35c')],
    onGround: [pebbles('#b38a58'), tuft('#9a9a4a'), crack('#b38a58')],
  },
  quarry: {
    ground: '#d9cdb4',
    patch: '#e1d7c1',
    trail: '#bba987',
    rock: ['#a5a3b0', '#706e85'],
    onRock: [boulder('#c4c2cf'), boulder('#8f8da0'), shard('#7fd6e8')],
    onGround: [pebbles('#b8ad98'), crack('#b8ad98')],
  },
  cliffs: {
    ground: '#e8b27c',
    patch: '#edbd8b',
    trail: '#f8e0b4',
    rock: ['#c8694a', '#8e4238'],
    onRock: [boulder('#e08d62'), pine('#4f8f5b', '#7ab872'), boulder('#b5573f')],
    onGround: [crack('#cf9560'), tuft('#a8964a'), pebbles('#cf9560')],
  },
  marsh: {
    ground: '#6f9468',
    patch: '#789d6e',
    trail: '#a3a074',
    rock: ['#34636b', '#23434f'],
    sunken: true,
    onRock: [reeds, lily, ripple],
    onGround: [tuft('#4f7552'), tuft('#98b878'), pebbles('#5c8060')],
  },
  crossroads: {
    ground: '#a59a62',
    patch: '#aea36a',
    trail: '#d3bc8e',
    rock: ['#77603f', '#52402f'],
    onRock: [tree('#d9662f'), tree('#b8403a'), tree('#e0a030')],
    onGround: [tuft('#857b48'), pebbles('#c4733a'), pebbles('#8c8250')],
  },
  citadel: {
    ground: '#585070',
    patch: '#5f5778',
    trail: '#7f7494',
    rock: ['#f2622e', '#33203a'],
    sunken: true,
    onRock: [shard('#3a2f55'), crack('#ffd24d'), crack('#ffb13d'), boulder('#3a2f55')],
    onGround: [crack('#433b5a'), crack('#d9663d'), pebbles('#433b5a')],
  },
  bastion: {
    ground: '#d5e4f2',
    patch: '#e2edf8',
    trail: '#adbdd6',
    rock: ['#8796ba', '#59638a'],
    onRock: [pine('#2f7a6b', '#fff'), pine('#3f8f7b', '#fff'), brazier],
    onGround: [pebbles('#b9c9df'), tuft('#a9bcd4')],
  },
};

export const GATE = figure(
  58,
  flat(oval(0, 6, 56, 48), '#4a1d5c44'),
  solid('M-44 38V-6L-50-34-32-26C-20-50 20-50 32-26L50-34 44-6V38z', '#4b3f6b'),
  solid('M-28 38V-2C-28-38 28-38 28-2V38z', '#1a1028'),
  line('M-17 34V0C-17-22 17-22 17 0V34', '#e0479e', 4),
  line('M-7 34V4C-7-6 7-6 7 4V34', '#8a2f8f', 4),
);
