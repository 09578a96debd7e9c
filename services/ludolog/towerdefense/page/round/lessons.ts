/** The first level's lessons. Each stays until the frames show that it has been learnt. */

import { centreOf, COLUMNS, distance, groundAt, TILE } from '../wire/grid';
import { structuresOf, type Frame, type Round } from '../wire/round';

export const LESSONS = ['move', 'build', 'shoot', 'reload', 'wall', 'aim'] as const;
export type Lesson = (typeof LESSONS)[number];

/** How many tiles of the trail lie between the first turret and the core. */
const SITE_FROM_CORE = 4;

type Seen = Pick<Frame, 'x' | 'y' | 'structures' | 'effects' | 'reloading' | 'steady'>;

export class Tutor {
  private readonly learnt = new Set<Lesson>();

  constructor(
    private readonly kit: Round['kit'],
    private readonly first: Seen,
  ) {}

  get lesson(): Lesson | undefined {
    return LESSONS.find((lesson) => !this.learnt.has(lesson));
  }

  watch(frame: Seen, aiming: boolean): void {
    const built = structuresOf(frame).map(({ item }) => this.kit[item]);
    const shown: Record<Lesson, boolean> = {
      // Whoever is already fighting is not held back by the first lesson.
      move: distance(this.first, frame) > TILE || this.learnt.has('shoot'),
      build: built.some(({ sort }) => sort === 'turret'),
      shoot: frame.effects.some(([what]) => what === 'hit'),
      reload: frame.reloading > 0,
      wall: built.some(({ id }) => id === 'wall'),
      // By touch the weapon is always raised, so this one must have been read to count.
      aim: aiming && frame.steady && this.lesson === 'aim',
    };
    for (const lesson of LESSONS) if (shown[lesson]) this.learnt.add(lesson);
  }
}

/** A tile beside the trail, where a first turret does well. */
export function firstSite(map: string[], { routes }: Pick<Frame, 'routes'>): number | undefined {
  const [route] = routes;
  const beside = route[Math.max(0, route.length - 1 - SITE_FROM_CORE)];
  return [beside - COLUMNS, beside + COLUMNS, beside - 1, beside + 1].find(
    (tile) => groundAt(map, centreOf(tile)) === '.' && !route.includes(tile),
  );
}
