/** Turns a mouse, a pen or fingers into taps, drags, pans and pinches. */

import type { Point } from '../net/net';
import type { Camera } from './camera';
import { between, distance } from './geometry';

const TAP_PIXELS = { mouse: 4, other: 9 };

/** What a press leads to, in points of the drawing. Without `drag`, dragging pans. */
export interface Grip {
  tap?: () => void;
  drag?: (point: Point) => void;
  drop?: (point: Point) => void;
  cancel?: () => void;
}

export type Press = (point: Point, event: PointerEvent) => Grip;

export function pixelOf(event: MouseEvent): Point {
  const { left, top } = (event.currentTarget as Element).getBoundingClientRect();
  return { x: event.clientX - left, y: event.clientY - top };
}

export class Pointers {
  private readonly pixels = new Map<number, Point>();
  private grip: Grip = {};
  private pressedAt: Point | null = null;

  constructor(private readonly camera: Camera) {}

  press(event: PointerEvent, onPress?: Press): void {
    const pixel = pixelOf(event);
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    if (event.isPrimary) this.pixels.clear();
    this.pixels.set(event.pointerId, pixel);
    this.letGo();
    if (this.pixels.size > 1 || event.button !== 0) return;
    this.pressedAt = pixel;
    this.grip = onPress?.(this.camera.pointAt(pixel), event) ?? {};
  }

  move(event: PointerEvent): void {
    const before = this.pixels.get(event.pointerId);
    const pixel = pixelOf(event);
    const slack = TAP_PIXELS[event.pointerType === 'mouse' ? 'mouse' : 'other'];
    if (!before || (this.pressedAt && distance(this.pressedAt, pixel) < slack)) return;
    this.pressedAt = null;
    const other = [...this.pixels].find(([id]) => id !== event.pointerId)?.[1];
    this.pixels.set(event.pointerId, pixel);
    if (other) this.pinch(other, before, pixel);
    else if (this.grip.drag) this.grip.drag(this.camera.pointAt(pixel));
    else this.camera.pin(this.camera.pointAt(before), pixel);
  }

  release(event: PointerEvent): void {
    const { grip, pressedAt } = this;
    this.grip = {};
    this.cancel(event);
    if (pressedAt) grip.tap?.();
    else grip.drop?.(this.camera.pointAt(pixelOf(event)));
  }

  cancel(event: PointerEvent): void {
    this.pixels.delete(event.pointerId);
    this.letGo();
  }

  private letGo(): void {
    this.grip.cancel?.();
    this.grip = {};
    this.pressedAt = null;
  }

  private pinch(still: Point, before: Point, now: Point): void {
    const { camera } = this;
    const scale = (camera.scale * distance(still, now)) / (distance(still, before) || 1);
    camera.pin(camera.pointAt(between(still, before)), between(still, now), scale);
  }
}
