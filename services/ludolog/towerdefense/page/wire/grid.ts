/** The measures of a map and of a round's time. */

export const TILE = 256;
export const COLUMNS = 20;
export const ROWS = 12;
export const TICKS_A_SECOND = 20;
export const TICK_MS = 1000 / TICKS_A_SECOND;

export interface Point {
  x: number;
  y: number;
}

export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

export const between = (a: Point, b: Point, share: number): Point => ({
  x: a.x + (b.x - a.x) * share,
  y: a.y + (b.y - a.y) * share,
});

export const tileAt = ({ x, y }: Point): number =>
  COLUMNS * Math.floor(y / TILE) + Math.floor(x / TILE);

export const centreOf = (tile: number): Point => ({
  x: ((tile % COLUMNS) + 0.5) * TILE,
  y: (Math.floor(tile / COLUMNS) + 0.5) * TILE,
});

/** The map's character under a point. Beyond the edge there is only rock. */
export const groundAt = (map: string[], { x, y }: Point): string =>
  map[Math.floor(y / TILE)]?.[Math.floor(x / TILE)] ?? '#';

export const tilesOf = (map: string[], ground: string): number[] =>
  [...map.join('')].flatMap((found, tile) => (found === ground ? [tile] : []));

export function nearest<T extends Point>(to: Point, among: T[]): T | undefined {
  const closer = (a: T, b: T) => (distance(to, b) < distance(to, a) ? b : a);
  return among.length ? among.reduce(closer) : undefined;
}
