/** The settled cells of a board, as rows from the bottom up. */

import { CELLS, kicks, type Offset } from './pieces';

export const WIDTH = 10;
export const HEIGHT = 40;
export const VISIBLE = 20;
export const GARBAGE_CELL = 8;

export interface ClearedRow {
  y: number;
  cells: number[];
}

const emptyRow = (): number[] => Array<number>(WIDTH).fill(0);

export class Well {
  rows = Array.from({ length: HEIGHT }, emptyRow);

  static fromHex(hex: string): Well {
    const well = new Well();
    hex.match(/../g)?.forEach((byte, index) => {
      well.rows[Math.floor(index / WIDTH)][index % WIDTH] = parseInt(byte, 16);
    });
    return well;
  }

  toHex(): string {
    return this.rows
      .flat()
      .map((cell) => cell.toString(16).padStart(2, '0'))
      .join('');
  }

  /** The number of rows up to the highest filled cell. */
  get height(): number {
    return this.rows.findLastIndex((row) => row.some(Boolean)) + 1;
  }

  /** Walls, floor and ceiling count as filled. */
  isFilled(x: number, y: number): boolean {
    return x < 0 || x >= WIDTH || y < 0 || y >= HEIGHT || this.rows[y][x] !== 0;
  }

  fits(cells: Offset[], x: number, y: number): boolean {
    return cells.every((cell) => !this.isFilled(x + cell[0], y + cell[1]));
  }

  /** Where a turn takes a piece, and the number of the offset used (from 1). */
  kick(shape: number, turn: number, quarters: number, x: number, y: number) {
    const cells = CELLS[shape][(turn + quarters) % 4];
    for (const [index, [dx, dy]] of kicks(shape, turn, quarters).entries()) {
      if (this.fits(cells, x + dx, y + dy)) return { x: x + dx, y: y + dy, kick: index + 1 };
    }
    return null;
  }

  place(cells: Offset[], shown: number[]): void {
    cells.forEach(([x, y], index) => (this.rows[y][x] = shown[index]));
  }

  /** Removes the full rows and returns them, lowest first. */
  clear(): ClearedRow[] {
    const cleared = this.rows.flatMap((cells, y) => (cells.every(Boolean) ? [{ y, cells }] : []));
    for (const { y } of cleared.toReversed()) {
      this.rows.splice(y, 1);
      this.rows.push(emptyRow());
    }
    return cleared;
  }

  /** Pushes one row in from below; false if that pushed cells past the top. */
  raiseGarbage(hole: number): boolean {
    this.rows.unshift(emptyRow().fill(GARBAGE_CELL).with(hole, 0));
    return !this.rows.pop()?.some(Boolean);
  }
}
