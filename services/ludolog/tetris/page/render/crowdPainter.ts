/** Draws the thumbnails of a large room on one canvas, and only those that have changed. */

import { VISIBLE, WIDTH } from '../engine/well';
import type { Thumbnail } from '../match/thumbnail';
import type { CrowdGrid } from './crowdGrid';
import { DANGEROUS_HEIGHT } from './readout';
import { TEAM_COLOURS, teamLetter } from './Team';
import { contextOf } from './tiles';

const NIGHT = '#0d1026';
const RIM = '#3a4275';
const STACK = '#8f9bd6';
const RED = '#ff4d67';
const GOLD = '#ffc83d';
const FONT = "'Outfit Variable', system-ui, sans-serif";
/** In CSS pixels; smaller letters cannot be read. */
const SMALLEST_LETTER = 7;

export interface Face {
  thumbnail: Thumbnail | null;
  place: number | null;
  team: number | null;
  name: string;
  followed: boolean;
  target: boolean;
  attacker: boolean;
}

const inDanger = ({ rows, pending }: Thumbnail): boolean =>
  rows.length + pending >= DANGEROUS_HEIGHT;

export class CrowdPainter {
  private readonly pen: CanvasRenderingContext2D;
  private readonly painted: string[] = [];
  /** Text beside the wells follows the theme; the wells are dark in both. */
  private ink = '';
  private readonly width: number;
  private readonly height: number;
  private readonly line: number;

  constructor(
    canvas: HTMLCanvasElement,
    private readonly grid: CrowdGrid,
  ) {
    canvas.width = grid.columns * grid.across;
    canvas.height = grid.rows * grid.down;
    this.pen = contextOf(canvas);
    this.width = Math.round(WIDTH * grid.cell);
    this.height = Math.round(VISIBLE * grid.cell);
    this.line = Math.min(grid.gap / 2, Math.round(2 * devicePixelRatio));
  }

  paint(faces: Face[]): void {
    const { pen } = this;
    const { columns, across, down, gap } = this.grid;
    this.ink = getComputedStyle(pen.canvas).color;
    faces.forEach((face, index) => {
      const look = JSON.stringify(face) + this.ink;
      if (look === this.painted[index]) return;
      this.painted[index] = look;
      pen.save();
      pen.translate((index % columns) * across, Math.floor(index / columns) * down);
      pen.clearRect(0, 0, across, down);
      pen.beginPath();
      pen.rect(0, 0, across, down);
      pen.clip();
      pen.translate(gap >> 1, gap >> 1);
      this.drawFace(face);
      pen.restore();
    });
  }

  private drawFace(face: Face): void {
    const { pen, width, height } = this;
    const { thumbnail, place } = face;
    if (this.grid.caption) this.drawName(face.name);
    if (!thumbnail) {
      pen.fillStyle = '#7880a82e';
      pen.fillRect(0, 0, width, height);
      this.drawTeam(face.team, 0.4);
      if (place) this.write(String(place), height / 2, 0.62 * width, this.ink);
      return;
    }
    this.drawWell(face);
    this.drawStack(thumbnail);
    this.drawTeam(face.team, 1);
    if (thumbnail.away) this.drawAway();
    if (face.attacker) this.drawAttacker();
    if (face.target) this.drawTarget();
  }

  private drawWell({ followed, target, attacker }: Face): void {
    const { pen, width, height } = this;
    const line = followed || target || attacker ? this.line : 1;
    pen.fillStyle = target ? GOLD : attacker ? RED : followed ? '#4f8dff' : RIM;
    pen.fillRect(-line, -line, width + 2 * line, height + 2 * line);
    pen.fillStyle = NIGHT;
    pen.fillRect(0, 0, width, height);
  }

  private drawStack(thumbnail: Thumbnail): void {
    const { pen, height } = this;
    const at = (cells: number) => Math.round(cells * this.grid.cell);
    pen.fillStyle = inDanger(thumbnail) ? RED : STACK;
    thumbnail.rows.forEach((bits, y) => {
      for (let x = 0; x < WIDTH; x++) {
        const from = x;
        while (bits & (1 << x)) x++;
        if (x > from)
          pen.fillRect(at(from), height - at(y + 1), at(x) - at(from), at(y + 1) - at(y));
      }
    });
    const pending = at(Math.min(VISIBLE, thumbnail.pending));
    pen.fillStyle = '#ffb62e';
    pen.fillRect(0, height - pending, Math.ceil(0.8 * this.grid.cell), pending);
  }

  private drawTeam(team: number | null, opacity: number): void {
    if (team === null) return;
    const { pen, width } = this;
    const band = Math.min(Math.round(0.36 * width), 14 * devicePixelRatio);
    pen.globalAlpha = opacity;
    pen.fillStyle = TEAM_COLOURS[team];
    pen.fillRect(0, 0, width, band);
    if (band >= SMALLEST_LETTER * devicePixelRatio)
      this.write(teamLetter(team), band / 2, band, NIGHT);
    pen.globalAlpha = 1;
  }

  private drawAway(): void {
    const { pen, width, height } = this;
    pen.fillStyle = `${NIGHT}b0`;
    pen.fillRect(0, 0, width, height);
    pen.fillStyle = '#fff';
    for (const x of [0.28, 0.56])
      pen.fillRect(x * width, 0.38 * height, 0.16 * width, 0.24 * height);
  }

  private drawAttacker(): void {
    const { pen, width } = this;
    pen.beginPath();
    pen.moveTo(0.18 * width, 0.42 * width);
    pen.lineTo(0.82 * width, 0.42 * width);
    pen.lineTo(0.5 * width, 0.9 * width);
    pen.closePath();
    pen.fillStyle = RED;
    pen.strokeStyle = '#fff';
    pen.lineWidth = Math.max(1, width / 24);
    pen.fill();
    pen.stroke();
  }

  private drawTarget(): void {
    const { pen, width, height } = this;
    const [x, y, reach] = [width / 2, 0.6 * height, 0.44 * width];
    pen.beginPath();
    pen.arc(x, y, 0.65 * reach, 0, 2 * Math.PI);
    pen.moveTo(x - reach, y);
    pen.lineTo(x + reach, y);
    pen.moveTo(x, y - reach);
    pen.lineTo(x, y + reach);
    for (const [colour, share] of [
      [NIGHT, 6],
      [GOLD, 13],
    ] as const) {
      pen.strokeStyle = colour;
      pen.lineWidth = Math.max(1, width / share);
      pen.stroke();
    }
  }

  private drawName(name: string): void {
    const { pen, width, height } = this;
    const size = 0.66 * this.grid.caption;
    pen.font = `700 ${size}px ${FONT}`;
    const letters = [...name];
    let shown = name;
    while (letters.pop() && pen.measureText(shown).width > width) shown = `${letters.join('')}…`;
    this.write(shown, height + 0.6 * this.grid.caption, size, this.ink);
  }

  private write(words: string, y: number, size: number, colour: string): void {
    const { pen, width } = this;
    pen.font = `700 ${size}px ${FONT}`;
    pen.textAlign = 'center';
    pen.textBaseline = 'middle';
    pen.fillStyle = colour;
    pen.fillText(words, width / 2, y + 0.05 * size, width);
  }
}
