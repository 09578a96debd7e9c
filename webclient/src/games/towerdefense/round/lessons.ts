/** The first level's lessons. Each stays until the frames show that it has been learnt. */

import { distance, TILE } from '../wire/grid';
import type { Frame } from '../wire/round';

export const LESSONS = ['move', 'build', 'shoot', 'reload'] as const;
export type Lesson = (typeof LESSONS)[number];

export function isLearnt(lesson: Lesson, first: Frame, frame: Frame): boolean {
  return {
    move: distance(first, frame) > TILE,
    build: frame.structures.length > 0,
    shoot: frame.effects.some(([what]) => what === 'hit'),
    reload: frame.reloading > 0,
  }[lesson];
}
