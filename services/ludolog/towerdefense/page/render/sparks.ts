/** Short-lived marks: tracers, blasts, debris and numbers. */

import { between, distance, type Point } from '../wire/grid';
import { TURN, type Brush } from './brush';

const MOST_SPARKS = 220;

export interface Spark {
  lifeMs: number;
  /** `age` runs from 0 to 1. */
  draw(brush: Brush, age: number): void;
}

const easeOut = (age: number) => 1 - (1 - age) ** 3;

const along = ({ x, y }: Point, angle: number, pixels: number): Point => ({
  x: x + Math.cos(angle) * pixels,
  y: y + Math.sin(angle) * pixels,
});

export const tracer = (from: Point, to: Point, colour: string, width: number): Spark => ({
  lifeMs: 130,
  draw(brush, age) {
    const streak = [between(from, to, age * 0.85), between(from, to, Math.min(1, 0.45 + age))];
    brush.path(streak, colour, width);
    brush.path(streak, '#fff', width / 2.5);
    if (age < 0.5) brush.disc(from, 0.16 * (1 - age), '#fff3a8');
  },
});

export const beam = (from: Point, to: Point): Spark => ({
  lifeMs: 300,
  draw(brush, age) {
    brush.path([from, to], '#3fd0f5aa', 0.26 * (1 - age));
    brush.path([from, to], '#fff', 0.09 * (1 - age));
  },
});

export function lightning(from: Point, to: Point): Spark {
  const sway = () => ((Math.random() - 0.5) * distance(from, to)) / 4;
  const kinks = [0.2, 0.4, 0.6, 0.8].map((share) => between(from, to, share));
  const bolt = [from, ...kinks.map(({ x, y }) => ({ x: x + sway(), y: y + sway() })), to];
  return {
    lifeMs: 190,
    draw(brush, age) {
      brush.path(bolt, '#7b5bffaa', 0.16 * (1 - age));
      brush.path(bolt, '#e4fdff', 0.05);
    },
  };
}

export const lob = (from: Point, to: Point, colour: string): Spark => ({
  lifeMs: 160,
  draw(brush, age) {
    const { x, y } = between(from, to, age);
    const at = { x, y: y - Math.sin(age * Math.PI) * distance(from, to) * 0.2 };
    brush.disc(at, 0.14, '#221c38');
    brush.disc(at, 0.1, colour);
  },
});

export const blast = (at: Point, radius: number, colour: string): Spark => ({
  lifeMs: 340,
  draw(brush, age) {
    const grown = radius * (0.4 + 0.6 * easeOut(age));
    brush.pen.globalAlpha = 0.7 * (1 - age);
    brush.disc(at, grown, colour);
    brush.disc(at, grown * 0.6 * (1 - age), '#fff8d6');
    brush.pen.globalAlpha = 1;
  },
});

export const pulse = (at: Point, radius: number, colour: string): Spark => ({
  lifeMs: 420,
  draw: (brush, age) =>
    brush.ring(at, radius * (0.3 + 0.7 * easeOut(age)), colour, 0.11 * (1 - age)),
});

export function debris(at: Point, radius: number, colour: string, pieces: number): Spark {
  const flights = Array.from({ length: pieces }, () => [Math.random() * TURN, 0.4 + Math.random()]);
  return {
    lifeMs: 460,
    draw({ pen, tile }, age) {
      const size = 0.17 * tile * (1 - age);
      pen.fillStyle = colour;
      for (const [angle, speed] of flights) {
        const { x, y } = along(at, angle, easeOut(age) * speed * radius * tile);
        pen.fillRect(x - size / 2, y - size / 2 + age * age * 0.3 * tile, size, size);
      }
    },
  };
}

export const caption = (at: Point, words: string, colour: string, rise: number): Spark => ({
  lifeMs: 700,
  draw(brush, age) {
    brush.pen.globalAlpha = Math.min(1, 3 * (1 - age));
    const y = at.y - (0.45 + rise * easeOut(age)) * brush.tile;
    brush.write(words, { x: at.x, y }, 0.32, colour);
    brush.pen.globalAlpha = 1;
  },
});

export class Sparks {
  private alive: { spark: Spark; born: number }[] = [];

  add(spark: Spark, born: number): void {
    if (this.alive.length < MOST_SPARKS) this.alive.push({ spark, born });
  }

  draw(brush: Brush, now: number): void {
    this.alive = this.alive.filter(({ spark, born }) => now - born < spark.lifeMs);
    for (const { spark, born } of this.alive) {
      if (now >= born) spark.draw(brush, (now - born) / spark.lifeMs);
    }
  }
}
