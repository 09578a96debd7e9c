/**
 * All the game's art is figures: lists of SVG paths about an origin, 100 units to a tile. The same
 * figure becomes an `<svg>` in a menu and a sprite on the battlefield.
 */

export const INK = '#221c38';
export const FIGURE_TILE = 100;
const OUTLINE = 4.5;

export interface Shape {
  path: string;
  fill?: string;
  stroke?: string;
  width?: number;
}

export interface Figure {
  /** No shape goes further than this from the origin, along either axis. */
  reach: number;
  shapes: Shape[];
}

export const figure = (reach: number, ...shapes: (Shape | Shape[])[]): Figure => ({
  reach,
  shapes: shapes.flat(),
});

export const oval = (x: number, y: number, rx: number, ry = rx): string =>
  `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0z`;

export function box(x: number, y: number, width: number, height: number, r = 3): string {
  const [w, h] = [width - 2 * r, height - 2 * r];
  const corner = (dx: number, dy: number) => `a${r} ${r} 0 0 1 ${dx} ${dy}`;
  return (
    `M${x + r} ${y}h${w}${corner(r, r)}v${h}${corner(-r, r)}` +
    `h${-w}${corner(-r, -r)}v${-h}${corner(r, -r)}z`
  );
}

export const cross = (x: number, y: number, arm: number): string =>
  `M${x - arm} ${y}h${2 * arm}M${x} ${y - arm}v${2 * arm}`;

export const solid = (path: string, fill: string): Shape => ({
  path,
  fill,
  stroke: INK,
  width: OUTLINE,
});

export const flat = (path: string, fill: string): Shape => ({ path, fill });

export const line = (path: string, stroke = INK, width = OUTLINE): Shape => ({
  path,
  stroke,
  width,
});

export const shadow = (y: number, rx: number): Shape => flat(oval(0, y, rx, rx / 3), '#140f2a44');
export const gleam = (path: string): Shape => flat(path, '#ffffff55');
export const shade = (path: string): Shape => flat(path, '#140f2a30');

/** Draws about the pen's origin, in the figure's own units. */
export function drawFigure(pen: CanvasRenderingContext2D, { shapes }: Figure): void {
  pen.lineJoin = pen.lineCap = 'round';
  for (const { path, fill, stroke, width = 1 } of shapes) {
    const outline = new Path2D(path);
    if (fill) {
      pen.fillStyle = fill;
      pen.fill(outline);
    }
    if (stroke) {
      pen.strokeStyle = stroke;
      pen.lineWidth = width;
      pen.stroke(outline);
    }
  }
}
