/** Which piece of a drawing is in sight. */

import { signal } from '@preact/signals';
import type { Point } from '../net/net';
import { boxAround, centreOf, clamp, grown, holds, ORIGIN, type Box } from './geometry';

const LEAST_SCALE = 0.01;
const MOST_SCALE = 4;
const MOST_FITTED_SCALE = 1.35;
const LEAST_SCALE_FOR_WORDS = 0.33;
const LEGIBLE_SCALE = 0.75;

export class Camera {
  /** The point of the drawing at the top left corner, and the pixels to one unit. */
  readonly view = signal({ corner: ORIGIN, scale: 1 });
  readonly size = signal({ width: 0, height: 0 });
  /** Until the view is moved, this stays fitted whenever the size changes. */
  private fitted: Box | null = null;

  get scale(): number {
    return this.view.value.scale;
  }

  get legible(): boolean {
    return this.scale >= LEAST_SCALE_FOR_WORDS;
  }

  get sight(): Box {
    const { width, height } = this.size.value;
    return boxAround([this.pointAt(ORIGIN), this.pointAt({ x: width, y: height })]);
  }

  get middle(): Point {
    return { x: this.size.value.width / 2, y: this.size.value.height / 2 };
  }

  pointAt(pixel: Point): Point {
    const { corner, scale } = this.view.value;
    return { x: corner.x + pixel.x / scale, y: corner.y + pixel.y / scale };
  }

  /** Puts a point of the drawing under a pixel. */
  pin(point: Point, pixel: Point, wanted = this.scale): void {
    const scale = clamp(wanted, LEAST_SCALE, MOST_SCALE);
    this.view.value = {
      corner: { x: point.x - pixel.x / scale, y: point.y - pixel.y / scale },
      scale,
    };
    this.hold();
  }

  hold(): void {
    this.fitted = null;
  }

  zoom(factor: number, pixel = this.middle): void {
    this.pin(this.pointAt(pixel), pixel, this.scale * factor);
  }

  fit(box: Box): void {
    const { width, height } = this.size.value;
    const scale = Math.min(width / (box.right - box.left), height / (box.bottom - box.top));
    if (width) this.pin(centreOf(box), this.middle, Math.min(scale, MOST_FITTED_SCALE));
    this.fitted = box;
  }

  resize(width: number, height: number): void {
    this.size.value = { width, height };
    if (this.fitted) this.fit(this.fitted);
  }

  /** Brings a point into sight, if it is not. */
  follow(point: Point): void {
    if (!holds(grown(this.sight, -20), point)) this.pin(point, this.middle);
  }

  /** Brings a point into sight, near enough to read its name. */
  reveal(point: Point): void {
    if (this.scale < LEGIBLE_SCALE / 1.5) this.pin(point, this.middle, LEGIBLE_SCALE);
    else this.follow(point);
  }
}
