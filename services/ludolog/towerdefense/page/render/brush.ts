/** Marks on a canvas. Places are in pixels and sizes in tiles; each figure is drawn once, then copied. */

import { drawFigure, FIGURE_TILE, INK, type Figure } from '../art/figure';
import type { Point } from '../wire/grid';

export const TURN = 2 * Math.PI;
const LEAST_TEXT_PIXELS = 11;

export function penOf(canvas: HTMLCanvasElement, alpha = true): CanvasRenderingContext2D {
  const pen = canvas.getContext('2d', { alpha });
  if (!pen) throw new Error('This browser cannot draw on a canvas.');
  return pen;
}

export function blankCanvas(width: number, height: number): HTMLCanvasElement {
  return Object.assign(document.createElement('canvas'), { width, height });
}

export class Brush {
  private readonly sprites = new Map<Figure, HTMLCanvasElement[]>();

  constructor(
    readonly pen: CanvasRenderingContext2D,
    readonly tile: number,
  ) {}

  /** On whole pixels, which is several times faster than between them. */
  stamp(figure: Figure, { x, y }: Point, mirrored = false, flashing = false): void {
    const sprite = this.sprite(figure, mirrored, flashing);
    const half = sprite.width / 2;
    this.pen.drawImage(sprite, Math.round(x) - half, Math.round(y) - half);
  }

  /** Turned by `angle`, and `offset` tiles along it. What is `upright` never hangs upside down. */
  swivel(figure: Figure, at: Point, angle: number, offset: number, upright = false): void {
    const { pen } = this;
    const sprite = this.sprite(figure, false, false);
    pen.save();
    pen.translate(Math.round(at.x), Math.round(at.y));
    pen.rotate(angle);
    if (upright) pen.scale(0.72, Math.cos(angle) < 0 ? -0.72 : 0.72);
    pen.drawImage(sprite, offset * this.tile - sprite.width / 2, -sprite.width / 2);
    pen.restore();
  }

  disc({ x, y }: Point, radius: number, colour: string): void {
    this.pen.fillStyle = colour;
    this.pen.beginPath();
    this.pen.arc(x, y, radius * this.tile, 0, TURN);
    this.pen.fill();
  }

  /** Clockwise, from and to shares of a turn that starts at the top. */
  ring({ x, y }: Point, radius: number, colour: string, width: number, from = 0, to = 1): void {
    this.pen.beginPath();
    this.pen.arc(x, y, radius * this.tile, (from - 0.25) * TURN, (to - 0.25) * TURN);
    this.stroke(colour, width);
  }

  path(points: Point[], colour: string, width: number): void {
    this.pen.beginPath();
    for (const { x, y } of points) this.pen.lineTo(x, y);
    this.stroke(colour, width);
  }

  stroke(colour: string, width: number): void {
    this.pen.lineJoin = this.pen.lineCap = 'round';
    this.pen.strokeStyle = colour;
    this.pen.lineWidth = Math.max(1, width * this.tile);
    this.pen.stroke();
  }

  /** A health bar, `lift` tiles above a point. */
  bar(
    { x, y }: Point,
    lift: number,
    length: number,
    share: number,
    colour: string,
    thickness = 0.07,
  ): void {
    const { pen, tile } = this;
    const [width, height] = [Math.round(length * tile), Math.max(2, Math.round(thickness * tile))];
    const [left, top] = [Math.round(x - width / 2), Math.round(y - lift * tile)];
    pen.fillStyle = INK;
    pen.fillRect(left - 1, top - 1, width + 2, height + 2);
    pen.fillStyle = colour;
    pen.fillRect(left, top, Math.ceil(width * share), height);
  }

  write(words: string, { x, y }: Point, size: number, colour: string): void {
    const { pen } = this;
    const pixels = Math.round(Math.max(size * this.tile, LEAST_TEXT_PIXELS * devicePixelRatio));
    pen.font = `800 ${pixels}px 'Outfit Variable', sans-serif`;
    pen.textAlign = 'center';
    pen.textBaseline = 'middle';
    pen.lineJoin = 'round';
    pen.lineWidth = pixels / 4;
    pen.strokeStyle = INK;
    pen.strokeText(words, x, y);
    pen.fillStyle = colour;
    pen.fillText(words, x, y);
  }

  private sprite(figure: Figure, mirrored: boolean, flashing: boolean): HTMLCanvasElement {
    let variants = this.sprites.get(figure);
    if (!variants) this.sprites.set(figure, (variants = []));
    return (variants[Number(mirrored) + 2 * Number(flashing)] ??= this.draw(
      figure,
      mirrored,
      flashing,
    ));
  }

  private draw(figure: Figure, mirrored: boolean, flashing: boolean): HTMLCanvasElement {
    const scale = this.tile / FIGURE_TILE;
    const half = Math.ceil(figure.reach * scale) + 1;
    const pen = penOf(blankCanvas(2 * half, 2 * half));
    pen.setTransform(mirrored ? -scale : scale, 0, 0, scale, half, half);
    drawFigure(pen, figure);
    if (flashing) {
      pen.resetTransform();
      pen.globalCompositeOperation = 'source-atop';
      pen.fillStyle = '#ffffffc0';
      pen.fillRect(0, 0, 2 * half, 2 * half);
    }
    return pen.canvas;
  }
}
