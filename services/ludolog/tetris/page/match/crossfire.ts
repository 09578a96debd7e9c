/**
 * Who is attacking whom, as far as a live game can tell. In a large room it never hears that an
 * attacker has turned to someone else, so an attack counts only for a while.
 */

import { FPS } from '../engine/board';
import type { Scene } from './scene';

const RECENT_FRAMES = 8 * FPS;

function recentTarget(scene: Scene, seat: number, frame: number): number | null {
  const attack = scene.match.seats[seat].lastAttack;
  return attack && frame - attack.frame < RECENT_FRAMES ? attack.target : null;
}

export function attackersOf(scene: Scene, seat: number): number[] {
  const { frame } = scene.boardOf(seat);
  return [...scene.match.seats.keys()].filter(
    (other) => recentTarget(scene, other, frame) === seat && !scene.isOut(other),
  );
}

/** Whom the seat has just attacked, if they are still in play. */
export function victimOf(scene: Scene, seat: number): number | null {
  const target = recentTarget(scene, seat, scene.boardOf(seat).frame);
  return target === null || scene.isOut(target) ? null : target;
}
