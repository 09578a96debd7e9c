/** Weapons, turrets and buildings. Whatever turns to aim points right. */

import type { ItemId, StructureId, WeaponId } from '../wire/content';
import { box, cross, figure, flat, gleam, INK, line, oval, shade, shadow, solid } from './figure';
import type { Figure } from './figure';

const STEEL = '#dbe2f2';
const IRON = '#59638a';
const WOOD = '#b9763c';

export const WEAPONS: Record<WeaponId, Figure> = {
  pistol: figure(
    32,
    solid('M-16-2H-3L-7 18H-20z', WOOD),
    solid(box(-19, -11, 40, 13), STEEL),
    line('M16-11v-4M-11-7v5'),
  ),
  repeater: figure(
    44,
    solid('M-38-6L-18-7V4L-38 11z', WOOD),
    solid(box(12, -6, 28, 8, 2), STEEL),
    solid(box(-21, -11, 38, 17), IRON),
    solid(oval(0, 11, 10), '#ffc83d'),
    line('M-12-3H8', STEEL, 3),
  ),
  launcher: figure(
    46,
    solid(box(-12, 4, 11, 17), IRON),
    solid('M24-12Q38-12 42-2 38 8 24 8z', '#ef5b4c'),
    solid(box(-34, -12, 58, 20), '#6fa84f'),
    solid(box(-40, -15, 10, 26) + box(16, -15, 10, 26), IRON),
    gleam(box(-26, -9, 38, 5, 2)),
  ),
  railgun: figure(
    48,
    solid('M-28 2H-15L-19 20H-31z', IRON),
    line('M-6-2H40', '#5fe6ff', 9),
    solid('M-8-13H44L38-7H-8zM-8 9H44L38 3H-8z', STEEL),
    solid(box(-38, -14, 36, 23, 7), '#6f5bd6'),
    flat(oval(-18, -2.5, 5), '#5fe6ff'),
  ),
};

const footing = (trim: string) => [
  shadow(36, 44),
  solid('M-24-34H24L40-18V26L24 42H-24L-40 26V-18z', trim),
  shade('M-38 18L-24 32H24L38 18V25L23 40H-23L-38 25z'),
  solid('M-24-40H24L40-24V12L24 28H-24L-40 12V-24z', '#e4e8f5'),
  flat(oval(0, -4, 27), '#b4bcd6'),
];

/** The part of a structure that stands still. */
export const BASES: Record<StructureId, Figure> = {
  gun: figure(54, footing('#3f8cff')),
  mortar: figure(54, footing('#ff8a3d')),
  flak: figure(54, footing('#4fd37a')),
  tesla: figure(
    62,
    footing('#a07bff'),
    solid('M-13 10L-7-32H7L13 10Q0 17-13 10z', IRON),
    solid(oval(0, -2, 20, 6), '#f0a35c'),
    solid(oval(0, -16, 16, 5), '#f0a35c'),
    solid(oval(0, -38, 15), '#9df0ff'),
    flat('M3-49L-7-36H0L-3-27 7-41H0z', '#5a3fd0'),
  ),
  wall: figure(
    56,
    solid(box(-47, -36, 94, 84, 7), '#7b7390'),
    line('M-46 32H46M-18 17V32M18 17V32M0 32V47', '#4c4566', 3.5),
    solid(box(-47, -50, 94, 66, 7), '#cfc8d8'),
    line('M-44-17H44M-12-47V-17M16-17V13', '#9a92ae', 3.5),
    gleam(box(-40, -44, 22, 6) + box(-5, -44, 44, 6)),
  ),
  tar: figure(
    52,
    solid(
      'M-42-6C-48-34-14-42 4-34 26-44 50-24 42 0 50 28 18 40-2 33-26 42-50 22-42-6z',
      '#352a4d',
    ),
    line(oval(-16, -8, 8) + oval(17, 12, 6) + oval(14, -17, 4), '#8672b8', 3.5),
    line('M-30 16q8 9 19 8', '#8672b8', 3.5),
  ),
  post: figure(
    56,
    shadow(36, 42),
    solid(box(-32, -14, 64, 52, 5), '#fff6e6'),
    shade(box(-30, -12, 60, 12, 2)),
    solid('M-42-10L-26-44H26L42-10z', '#33b56f'),
    gleam('M-23-40H-8L-14-14H-35z'),
    line(cross(0, 15, 11), '#1f9457', 9),
  ),
};

/** The part of a turret that follows its target. */
export const HEADS: Partial<Record<ItemId, Figure>> = {
  gun: figure(
    60,
    solid(box(8, -7, 42, 14), IRON),
    solid(box(44, -9, 12, 18), '#3f8cff'),
    solid(box(-22, -17, 40, 34, 13), '#3f8cff'),
    gleam(box(-13, -11, 22, 7)),
  ),
  mortar: figure(
    44,
    solid(box(-14, -26, 20, 52, 5), IRON),
    solid('M-12-16L20-21V21L-12 16C-30 12-30-12-12-16z', '#ff8a3d'),
    solid(oval(20, 0, 14, 21), '#ffc48f'),
    flat(oval(21, 0, 8, 14), INK),
  ),
  flak: figure(
    56,
    [-19, -5, 9].map((y) => solid(box(0, y, y === -5 ? 52 : 44, 10), IRON)),
    solid('M-24-12L-12-24H12V24H-12L-24 12z', '#4fd37a'),
    line('M-11-9L1 0-11 9', '#146b3c', 5),
  ),
};

/** The whole of an item, for a menu or for a structure about to be placed. */
export const ITEMS: Record<ItemId, Figure> = {
  ...BASES,
  ...WEAPONS,
  ...Object.fromEntries(
    Object.entries(HEADS).map(([id, head]) => [
      id,
      figure(60, BASES[id as StructureId].shapes, head.shapes),
    ]),
  ),
};
