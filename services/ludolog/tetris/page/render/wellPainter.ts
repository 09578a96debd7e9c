/** Draws one board's cells on a canvas, and only when something has changed. */

import type { Board } from '../engine/board';
import { ClassicBoard } from '../engine/classic';
import { VISIBLE, WIDTH } from '../engine/well';
import type { Effect } from './effects';
import { COLOURS, contextOf, lookOfCell, lookOfPiece, tile, type Look } from './tiles';

/** Rows drawn above the well, where pieces spawn. */
export const HEADROOM = 3;
const ROWS = VISIBLE + HEADROOM;
const MOST_EFFECTS = 300;

export class WellPainter {
  private readonly pen: CanvasRenderingContext2D;
  private effects: { effect: Effect; born: number }[] = [];
  private painted: unknown[] = [];

  constructor(
    canvas: HTMLCanvasElement,
    private readonly size: number,
  ) {
    canvas.width = WIDTH * size;
    canvas.height = ROWS * size;
    this.pen = contextOf(canvas);
  }

  add(effects: Effect[]): void {
    const born = performance.now();
    this.effects.push(...effects.map((effect) => ({ effect, born })));
    this.effects.splice(0, this.effects.length - MOST_EFFECTS);
  }

  paint(board: Board, now: number): void {
    const classic = board instanceof ClassicBoard;
    const { placed, piece, x, y, turn, rest, outcome } = board;
    const state = [board, placed, piece, x, y, turn, rest >> 2, outcome, classic && board.grid];
    const unchanged = state.every((part, index) => part === this.painted[index]);
    if (unchanged && !this.effects.length) return;
    this.painted = state;

    this.pen.clearRect(0, 0, WIDTH * this.size, ROWS * this.size);
    if (classic && board.grid) this.drawGrid();
    board.well.rows.slice(0, ROWS).forEach((row, y) => {
      row.forEach((cell, x) => cell && this.drawTile(lookOfCell(cell, classic), x, y));
    });
    this.pen.save();
    if (!outcome) this.drawPiece(board, classic);
    this.drawEffects(now);
    this.pen.restore();
  }

  private drawTile(look: Look, x: number, y: number): void {
    this.pen.drawImage(tile(look, this.size), x * this.size, (ROWS - 1 - y) * this.size);
  }

  private useCellUnits(): void {
    this.pen.setTransform(this.size, 0, 0, -this.size, 0, ROWS * this.size);
  }

  private drawGrid(): void {
    const { pen, size } = this;
    pen.fillStyle = '#9fb0ff40';
    for (let x = 1; x < WIDTH; x++) pen.fillRect(x * size, HEADROOM * size, 1, VISIBLE * size);
    for (let y = HEADROOM; y < ROWS; y++) pen.fillRect(0, y * size, WIDTH * size, 1);
  }

  private drawPiece(board: Board, classic: boolean): void {
    const { pen } = this;
    const { cells } = board;
    const look = lookOfPiece(board.piece, classic);
    const outline = (drop: number) => {
      pen.beginPath();
      for (const [x, y] of cells) pen.roundRect(x + 0.09, y - drop + 0.09, 0.82, 0.82, 0.12);
    };

    if (!classic) {
      pen.save();
      this.useCellUnits();
      outline(board.roomBelow());
      pen.fillStyle = `${COLOURS[look.colour].fill}2e`;
      pen.strokeStyle = `${COLOURS[look.colour].fill}c0`;
      pen.lineWidth = 0.07;
      pen.fill();
      pen.stroke();
      pen.restore();
    }
    for (const [x, y] of cells) this.drawTile(look, x, y);

    // A resting piece pales as its lock comes near.
    this.useCellUnits();
    outline(0);
    pen.fillStyle = `rgb(255 255 255 / ${(0.5 * board.rest) / board.lockDelay})`;
    pen.fill();
  }

  private drawEffects(now: number): void {
    this.useCellUnits();
    this.effects = this.effects.filter(({ effect, born }) => now - born < effect.lifeMs);
    for (const { effect, born } of this.effects) {
      effect.draw(this.pen, Math.max(0, now - born) / effect.lifeMs);
    }
  }
}
