/**
 * The fewest presses that take a piece to each place on an empty board. A press is a tap, a slide
 * to the wall or a quarter turn.
 */

import { CELLS, spawnOf } from './pieces';
import { Well, WIDTH } from './well';

type Pose = [turn: number, x: number];

const WELL = new Well();
const ROW = 10;

function afterAPress(shape: number, [turn, x]: Pose): Pose[] {
  const all = Array.from({ length: WIDTH + 2 }, (_, column) => column - 2);
  const columns = all.filter((column) => WELL.fits(CELLS[shape][turn], column, ROW));
  const reached = columns.filter(
    (column, index) => Math.abs(column - x) === 1 || index === 0 || index === columns.length - 1,
  );
  const turned = [1, 3].flatMap((quarters): Pose[] => {
    const kicked = WELL.kick(shape, turn, quarters, x, ROW);
    return kicked ? [[(turn + quarters) % 4, kicked.x]] : [];
  });
  return [...reached.map((column): Pose => [turn, column]), ...turned];
}

/** Some turns of a piece look the same. */
function footprint(shape: number, [turn, x]: Pose): string {
  const cells = CELLS[shape][turn];
  return cells.map(([dx, dy]) => [x + dx, dy - cells[0][1]]).join();
}

function search(shape: number): Map<string, number> {
  const fewest = new Map<string, number>();
  const seen = new Set<string>();
  const line: [Pose, number][] = [[[0, spawnOf(shape)[0]], 0]];
  for (const [pose, presses] of line) {
    if (seen.has(pose.join())) continue;
    seen.add(pose.join());
    if (!fewest.has(footprint(shape, pose))) fewest.set(footprint(shape, pose), presses);
    for (const next of afterAPress(shape, pose)) line.push([next, presses + 1]);
  }
  return fewest;
}

const FEWEST = CELLS.map((_, shape) => search(shape));

export const fewestPresses = (shape: number, turn: number, x: number): number =>
  FEWEST[shape].get(footprint(shape, [turn, x])) ?? Infinity;
