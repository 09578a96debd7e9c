import { CENTRE, columnOf, rowOf, SIZE, squaresFrom, type Start } from '../rules/board';

const ARROWS: Record<string, [number, number] | undefined> = {
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
};

/** Taps on one square point across, then down, then nowhere. */
export function tapped(cursor: Start | null, square: number): Start | null {
  if (cursor?.square !== square) return { square, down: false };
  return cursor.down ? null : { square, down: true };
}

/** One square on. It stays at the edge. */
export const advanced = (cursor: Start): Start => ({
  ...cursor,
  square: squaresFrom(cursor, 2)[1] ?? cursor.square,
});

/** Where an arrow or the space bar takes it, or null for any other key. */
export function steered(cursor: Start | null, key: string): Start | null {
  const arrow = ARROWS[key];
  if (!arrow && key !== ' ') return null;
  if (!cursor) return { square: CENTRE, down: false };
  if (!arrow) return { ...cursor, down: !cursor.down };
  const within = (index: number) => Math.max(0, Math.min(SIZE - 1, index));
  const row = within(rowOf(cursor.square) + arrow[0]);
  return { ...cursor, square: row * SIZE + within(columnOf(cursor.square) + arrow[1]) };
}
