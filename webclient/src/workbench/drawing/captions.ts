/** The words beside each node, broken into lines and put on the side where they hide least. */

import { isPlace, nameOf, type Net, type NetNode, type Point } from '../net/net';
import { boxAround, holds, overlap, pointsOn, type Box } from './geometry';
import { PLACE_RADIUS, TRANSITION_RADIUS, type Figure, type Scene } from './scene';

export const FONT_SIZE = 13;
const LINE_HEIGHT = 14;
const LETTER_WIDTH = 6.4;
const LETTERS_IN_A_LINE = 14;
const MOST_LINES = 3;
const LONGEST_TAG = 4;
/** In order of preference. */
const SIDES = [
  [0, 1],
  [0, -1],
  [1, 0],
  [-1, 0],
  [1, 1],
  [-1, 1],
  [1, -1],
  [-1, -1],
];

export interface Caption {
  lines: string[];
  /** How many of the last lines are an aside: a place's id and capacity, or a priority. */
  asides: number;
  box: Box;
  /** To the left of the node, in line with it, or to its right. */
  side: number;
}

/** A short id is shown as well as the name: inside a transition, and under a place's name. */
export const hasTag = (node: NetNode) => node.id.length <= LONGEST_TAG;

export function shortName(net: Net, id: string): string {
  return id.length <= LONGEST_TAG ? id : nameOf(net, id);
}

/** From afar names are drawn larger, in a few steps so that a zoom seldom moves them. */
export function captionSizeAt(scale: number): number {
  if (scale < 0.62) return 1.35;
  return scale < 0.85 ? 1.15 : 1;
}

export function wrap(text: string, width = LETTERS_IN_A_LINE, most = MOST_LINES): string[] {
  const pieces = new RegExp(`\\S.{0,${width - 1}}(?=\\s|$)|\\S{1,${width}}`, 'gu');
  const lines = (text.match(pieces) ?? []).map((line) => line.trim());
  return lines.length > most ? [...lines.slice(0, most - 1), `${lines[most - 1]}…`] : lines;
}

function wordsOf(node: NetNode): Pick<Caption, 'lines' | 'asides'> {
  const name = node.name === node.id ? '' : node.name;
  if (!isPlace(node)) {
    const asides = node.priority ? [`π = ${node.priority}`] : [];
    const lines = wrap(name || (hasTag(node) ? '' : node.id));
    return { lines: [...lines, ...asides], asides: asides.length };
  }
  const tag = name && hasTag(node) ? node.id : '';
  const aside = `${tag}${node.capacity === null ? '' : ` ≤${node.capacity}`}`.trim();
  return { lines: [...wrap(name || node.id), ...(aside ? [aside] : [])], asides: aside ? 1 : 0 };
}

function captionsAround({ node, at }: Figure, sides: number[][], size = 1): Caption[] {
  const words = wordsOf(node);
  const letters = Math.max(0, ...words.lines.map((line) => line.length));
  const halfWidth = (letters * LETTER_WIDTH * size) / 2;
  const halfHeight = (words.lines.length * LINE_HEIGHT * size) / 2;
  return sides.map(([x, y]) => {
    const radius = isPlace(node) ? PLACE_RADIUS * (x && y ? 0.7 : 1) : TRANSITION_RADIUS;
    const centre = {
      x: at.x + x * (radius + 8 + halfWidth),
      y: at.y + y * (radius + 5 + halfHeight),
    };
    return { ...words, side: x, box: boxAround([centre], halfWidth, halfHeight) };
  });
}

export const captionBelow = (figure: Figure) => captionsAround(figure, SIDES.slice(0, 1))[0];

function clearestOf(captions: Caption[], ink: Point[], taken: Box[], page: Box): Caption {
  const costs = captions.map(({ box }) => {
    const covered = taken.filter((other) => overlap(box, other)).length;
    const cutOff = Math.max(
      0,
      page.left - box.left,
      box.right - page.right,
      page.top - box.top,
      box.bottom - page.bottom,
    );
    return 12 * covered + cutOff + ink.filter((point) => holds(box, point)).length;
  });
  return captions[costs.indexOf(Math.min(...costs))];
}

/** Empty for a scene that is too large to tidy. */
export function tidyCaptions({ figures, strokes, tidy, box: page }: Scene, size: number) {
  const captions = new Map<Figure, Caption>();
  if (!tidy) return captions;
  const inked = strokes.map((stroke) => ({ box: stroke.box, points: pointsOn(stroke, 8) }));
  const taken = figures.map(({ at }) => boxAround([at], TRANSITION_RADIUS));
  for (const figure of figures) {
    const reach = boxAround([figure.at], 140 * size, 100 * size);
    const ink = inked
      .filter(({ box }) => overlap(box, reach))
      .flatMap(({ points }) => points.filter((point) => holds(reach, point)));
    const neighbours = taken.filter((box) => overlap(box, reach));
    const caption = clearestOf(captionsAround(figure, SIDES, size), ink, neighbours, page);
    captions.set(figure, caption);
    if (caption.lines.length) taken.push(caption.box);
  }
  return captions;
}
