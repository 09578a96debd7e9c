/** Points, boxes and curves in the plane of a drawing. */

import type { Point } from '../net/net';

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** A quadratic Bézier curve. */
export interface Curve {
  from: Point;
  control: Point;
  to: Point;
}

export const ORIGIN: Point = { x: 0, y: 0 };

export const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);
export const clamp = (value: number, least: number, most: number) =>
  Math.max(least, Math.min(most, value));

export function between(a: Point, b: Point, share = 0.5): Point {
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
}

export function toward(a: Point, b: Point, length: number): Point {
  return between(a, b, length / (distance(a, b) || 1));
}

/** The point half way from `a` to `b`, moved to the left of the way. */
export function beside(a: Point, b: Point, offset: number): Point {
  const { x, y } = between(a, b);
  const share = offset / (distance(a, b) || 1);
  return { x: x + (b.y - a.y) * share, y: y - (b.x - a.x) * share };
}

export function pointOn({ from, control, to }: Curve, share: number): Point {
  return between(between(from, control, share), between(control, to, share), share);
}

/** Points along a curve, about `step` apart unless it is very long. */
export function pointsOn(curve: Curve, step: number): Point[] {
  const count = clamp(Math.ceil(distance(curve.from, curve.to) / step), 1, 300);
  return Array.from({ length: count + 1 }, (_, n) => pointOn(curve, n / count));
}

export const written = ({ x, y }: Point) => `${x.toFixed(1)} ${y.toFixed(1)}`;

export function pathOf({ from, control, to }: Curve): string {
  return `M${written(from)}Q${written(control)} ${written(to)}`;
}

export function arrowhead({ control, to }: Curve, length = 10): string {
  const behind = toward(to, control, 2 * length);
  const [left, right] = [1, -1].map((side) => beside(behind, to, side * 0.42 * length));
  return `M${written(to)}L${written(left)}L${written(right)}Z`;
}

export function boxAround(points: Point[], marginX = 0, marginY = marginX): Box {
  const { x, y } = points[0] ?? ORIGIN;
  const box = { left: x, top: y, right: x, bottom: y };
  for (const point of points) {
    box.left = Math.min(box.left, point.x);
    box.top = Math.min(box.top, point.y);
    box.right = Math.max(box.right, point.x);
    box.bottom = Math.max(box.bottom, point.y);
  }
  return grown(box, marginX, marginY);
}

export function grown({ left, top, right, bottom }: Box, x: number, y = x): Box {
  return { left: left - x, top: top - y, right: right + x, bottom: bottom + y };
}

export function centreOf({ left, top, right, bottom }: Box): Point {
  return { x: (left + right) / 2, y: (top + bottom) / 2 };
}

export function holds(box: Box, { x, y }: Point): boolean {
  return box.left <= x && x <= box.right && box.top <= y && y <= box.bottom;
}

export function overlap(a: Box, b: Box): boolean {
  return a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;
}

export function rectangle({ left, top, right, bottom }: Box) {
  return { x: left, y: top, width: right - left, height: bottom - top };
}
