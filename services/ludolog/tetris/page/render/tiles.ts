/**
 * The art of one cell. Each colour has its own brightness and its own mark, so that none depends
 * on hue alone.
 */

import { colourOf, colourOfValue, shapeOf } from '../engine/pieces';
import { GARBAGE_CELL } from '../engine/well';

/** A colour's number, and in Classic the value that a settled cell shows in place of the mark. */
export interface Look {
  colour: number;
  value?: number;
}

// Classic's seven colours in their order, then garbage. Marks are drawn in a square of 24.
export const COLOURS = [
  { fill: '#2a4be0', dark: true, mark: 'M8 8h8v8H8z' },
  { fill: '#5ee0f7', dark: false, mark: 'M7 12h10' },
  { fill: '#27c06b', dark: false, mark: 'M8 16l8-8' },
  { fill: '#ffa235', dark: false, mark: 'M8.5 7.5V16H16' },
  { fill: '#a541e6', dark: true, mark: 'M12 7.5l4.5 8h-9z' },
  { fill: '#ff5468', dark: true, mark: 'M8 8l8 8' },
  { fill: '#ffe95c', dark: false, mark: 'M12 7.5a4.5 4.5 0 1 0 .01 0z' },
  { fill: '#434a63', dark: true, mark: '' },
];
export const GREY: Look = { colour: 7 };
const COLOUR_OF_SHAPE = [1, 0, 3, 6, 2, 4, 5];
/** Below this many pixels a mark is only noise. */
const SMALLEST_MARKED = 9;

export const lookOfShape = (shape: number): Look => ({ colour: COLOUR_OF_SHAPE[shape] });

export function lookOfPiece(piece: number, classic: boolean): Look {
  return classic ? { colour: colourOf(piece) } : lookOfShape(shapeOf(piece));
}

export function lookOfCell(cell: number, classic: boolean): Look {
  if (classic) return { colour: colourOfValue(cell), value: cell };
  return cell === GARBAGE_CELL ? GREY : lookOfShape(cell - 1);
}

export function contextOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const context = canvas.getContext('2d');
  if (!context) throw new Error('This browser cannot draw on a canvas.');
  return context;
}

function drawTile({ colour, value }: Look, size: number): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), { width: size, height: size });
  const pen = contextOf(canvas);
  const { fill, dark, mark } = COLOURS[colour];
  pen.scale(size / 24, size / 24);

  pen.roundRect(0.5, 0.5, 23, 23, 3.5);
  pen.fillStyle = fill;
  pen.fill();
  pen.clip();
  const sheen = pen.createLinearGradient(0, 0, 0, 24);
  sheen.addColorStop(0, '#ffffff70');
  sheen.addColorStop(0.11, '#ffffff26');
  sheen.addColorStop(0.6, '#ffffff00');
  pen.fillStyle = sheen;
  pen.fillRect(0, 0, 24, 24);
  pen.fillStyle = '#00000038';
  pen.fillRect(0, 21, 24, 3);

  if (size < SMALLEST_MARKED) return canvas;
  if (value) {
    pen.font = "700 15px 'Outfit Variable', system-ui, sans-serif";
    pen.textAlign = 'center';
    pen.fillStyle = dark ? '#ffffff' : '#12152b';
    pen.fillText(String(value), 12, 16.5);
  } else {
    pen.translate(0, -0.75);
    pen.lineWidth = 2;
    pen.lineCap = pen.lineJoin = 'round';
    pen.strokeStyle = dark ? '#ffffff80' : '#12152b59';
    pen.stroke(new Path2D(mark));
  }
  return canvas;
}

const MOST_TILES = 512;
const tiles = new Map<number, HTMLCanvasElement>();

// Values drawn before the font came would keep the fallback's digits.
document.fonts.addEventListener('loadingdone', () => tiles.clear());

/** A square picture of `size` device pixels. */
export function tile(look: Look, size: number): HTMLCanvasElement {
  const key = (size * 16 + (look.value ?? 0)) * 8 + look.colour;
  if (tiles.size > MOST_TILES) tiles.clear();
  const picture = tiles.get(key) ?? drawTile(look, size);
  tiles.set(key, picture);
  return picture;
}

export const devicePixels = (cssPixels: number): number =>
  Math.max(1, Math.round(cssPixels * devicePixelRatio));
