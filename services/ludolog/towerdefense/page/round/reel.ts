/** Frames in order, and a playhead that shows what lies between two of them. */

import { between, type Point } from '../wire/grid';
import { enemiesOf, structuresOf, type Enemy, type Frame, type Structure } from '../wire/round';

/** An enemy with the way it is going, in units from one frame to the next. */
export interface Mover extends Enemy {
  heading: Point;
}

export interface Hero extends Point {
  aim: Point;
  moving: boolean;
}

export interface Scene {
  frame: Frame;
  hero: Hero;
  enemies: Mover[];
  structures: Structure[];
}

interface Span {
  from: Frame;
  to: Frame;
  enemies: Mover[];
  structures: Structure[];
}

const aimOf = ({ aim: [x, y] }: Frame): Point => ({ x, y });

function spanOf(from: Frame, to: Frame): Span {
  const later = new Map(enemiesOf(to).map((enemy) => [enemy.id, enemy]));
  const enemies = enemiesOf(from).map((enemy) => {
    const { x, y } = later.get(enemy.id) ?? enemy;
    return { ...enemy, heading: { x: x - enemy.x, y: y - enemy.y } };
  });
  return { from, to, enemies, structures: structuresOf(from) };
}

export class Reel {
  tick: number;
  /** The last frame that the playhead has reached. */
  private index = 0;
  private span: Span | null = null;

  constructor(private readonly frames: Frame[]) {
    this.tick = frames[0].tick;
  }

  get current(): Frame {
    return this.frames[this.index];
  }

  get last(): Frame {
    return this.frames[this.frames.length - 1];
  }

  add(frame: Frame): void {
    this.frames.push(frame);
  }

  /** Returns the frames that it reaches on the way forward. */
  moveTo(tick: number): Frame[] {
    const { frames, index: start } = this;
    this.tick = Math.max(frames[0].tick, Math.min(this.last.tick, tick));
    while (frames[this.index].tick > this.tick) this.index--;
    while (frames[this.index + 1]?.tick <= this.tick) this.index++;
    return frames.slice(start + 1, this.index + 1);
  }

  forgetPast(): void {
    this.frames.splice(0, this.index);
    this.index = 0;
  }

  scene(): Scene {
    const from = this.current;
    const to = this.frames[this.index + 1] ?? from;
    if (this.span?.from !== from || this.span.to !== to) this.span = spanOf(from, to);
    const share = to === from ? 0 : (this.tick - from.tick) / (to.tick - from.tick);
    const aim = between(aimOf(from), aimOf(to), share);
    return {
      frame: from,
      hero: { ...between(from, to, share), aim, moving: from.x !== to.x || from.y !== to.y },
      structures: this.span.structures,
      enemies: this.span.enemies.map((enemy) => ({
        ...enemy,
        x: enemy.x + enemy.heading.x * share,
        y: enemy.y + enemy.heading.y * share,
      })),
    };
  }
}
