/** The player's own movement, taken at once and squared with the server's frames afterwards. */

import { groundAt, type Point } from '../wire/grid';
import type { Frame } from '../wire/round';

export const STEP_MS = 1000 / 60;
export const MOST_STEPS = 30;

/** By the digit of a step: east first, then clockwise. */
const STRIDES = [
  [18, 0],
  [13, 13],
  [0, 18],
  [-13, 13],
  [-18, 0],
  [-13, -13],
  [0, -18],
  [13, -13],
];

export function walk(map: string[], { x, y }: Point, steps: string): Point {
  for (const step of steps) {
    const [dx, dy] = STRIDES[Number(step)];
    if (groundAt(map, { x: x + dx, y }) !== '#') x += dx;
    if (groundAt(map, { x, y: y + dy }) !== '#') y += dy;
  }
  return { x, y };
}

/** The digit of the step nearest to a direction, or null for none. */
export function headingOf({ x, y }: Point): number | null {
  return x || y ? (Math.round((4 * Math.atan2(y, x)) / Math.PI) + 8) % 8 : null;
}

type Report = Pick<Frame, 'seq' | 'x' | 'y'>;

export class Walker {
  position: Point;
  /** Steps taken here and not yet sent. */
  unsent = '';
  private seq: number;
  private unconfirmed: { seq: number; steps: string }[] = [];
  /** The steps that the time gone by has earned; null while standing. */
  private earned: number | null = null;

  constructor(
    private readonly map: string[],
    { seq, x, y }: Report,
  ) {
    this.seq = seq;
    this.position = { x, y };
  }

  get moving(): boolean {
    return this.earned !== null;
  }

  advance(heading: number | null, elapsedMs: number): void {
    if (heading === null) {
      this.earned = null;
      return;
    }
    // The first step is free, so it shows on any screen's next frame. The half keeps a 60 Hz
    // screen's jitter from making none of one frame's step and two of the next's.
    const earned = this.earned === null ? 1.5 : this.earned + elapsedMs / STEP_MS;
    const steps = `${heading}`.repeat(
      Math.min(Math.floor(earned), MOST_STEPS - this.unsent.length),
    );
    this.earned = earned % 1;
    this.unsent += steps;
    this.position = walk(this.map, this.position, steps);
  }

  /** Hands over the unsent steps, numbered for a `steer`. */
  dispatch(): { seq: number; steps: string } {
    const batch = { seq: ++this.seq, steps: this.unsent };
    this.unconfirmed.push(batch);
    this.unsent = '';
    return batch;
  }

  reconcile(report: Report): void {
    this.unconfirmed = this.unconfirmed.filter(({ seq }) => seq > report.seq);
    const steps = this.unconfirmed.map(({ steps }) => steps).join('') + this.unsent;
    this.position = walk(this.map, report, steps);
  }
}
