/** From the map to a canvas. On an upright phone the map lies on its side, and so is larger. */

import { COLUMNS, ROWS, TILE, type Point } from '../wire/grid';

export class Lens {
  /** `tile` is in the canvas's pixels. */
  constructor(
    readonly tile: number,
    readonly turned = false,
  ) {}

  static fitting(width: number, height: number): Lens {
    const flat = Math.min(width / COLUMNS, height / ROWS);
    const turned = Math.min(width / ROWS, height / COLUMNS);
    return new Lens(Math.max(4, Math.floor(Math.max(flat, turned))), turned > flat);
  }

  get width(): number {
    return this.tile * (this.turned ? ROWS : COLUMNS);
  }

  get height(): number {
    return this.tile * (this.turned ? COLUMNS : ROWS);
  }

  /** A direction on the map as one on the screen, or the other way round. */
  turn({ x, y }: Point): Point {
    return this.turned ? { x: y, y: x } : { x, y };
  }

  length(units: number): number {
    return (units * this.tile) / TILE;
  }

  show(point: Point): Point {
    const { x, y } = this.turn(point);
    return { x: this.length(x), y: this.length(y) };
  }

  /** The point of the map under a pixel. */
  find({ x, y }: Point): Point {
    return this.turn({ x: (x * TILE) / this.tile, y: (y * TILE) / this.tile });
  }
}
