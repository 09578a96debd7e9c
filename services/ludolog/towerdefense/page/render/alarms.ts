/** What must not be missed: the gates about to open, the boss, and harm to the player. */

import type { Scene } from '../round/reel';
import { text } from '../text/text';
import { centreOf, TICKS_A_SECOND, tilesOf } from '../wire/grid';
import type { Frame, Round } from '../wire/round';
import type { Brush } from './brush';
import type { Lens } from './lens';

const WARNING_TICKS = 8 * TICKS_A_SECOND;
const BORDER_BANDS = 4;

/** Counts down on the gates that the next wave will come through. */
export function paintWarnings(brush: Brush, lens: Lens, { map }: Round, frame: Frame): void {
  const { next, tick } = frame;
  if (!next || next.at - tick > WARNING_TICKS) return;
  const left = Math.max(0, next.at - tick);
  for (const gate of new Set(next.groups.map(([, , gate]) => gate))) {
    for (const tile of tilesOf(map, `${gate}`)) {
      const at = lens.show(centreOf(tile));
      brush.disc(at, 0.36, '#c4183ce0');
      brush.ring(at, 0.36, '#fff', 0.07, 0, left / WARNING_TICKS);
      brush.write(`${Math.ceil(left / TICKS_A_SECOND)}`, at, 0.42, '#fff');
    }
  }
}

export function paintBoss(brush: Brush, lens: Lens, round: Round, { enemies }: Scene): void {
  const boss = enemies.find(({ kind }) => round.enemies[kind].id === 'colossus');
  if (!boss) return;
  const at = { x: lens.width / 2, y: 0.72 * lens.tile };
  brush.bar(at, 0, 7, boss.health, '#ff5470', 0.18);
  brush.write(text().enemies.colossus[0], { x: at.x, y: at.y / 2 }, 0.4, '#ffe14d');
}

/** A red border, from 0 to 1 in strength. Plain bands cost far less than a gradient. */
export function paintPain({ pen, tile }: Brush, { width, height }: Lens, strength: number): void {
  if (strength <= 0) return;
  const band = Math.ceil(0.14 * tile);
  pen.fillStyle = '#ff1f44';
  for (let step = 0; step < BORDER_BANDS; step++) {
    const inset = step * band;
    const [across, down] = [width - 2 * inset, height - 2 * inset - 2 * band];
    pen.globalAlpha = 0.75 * strength * (1 - step / BORDER_BANDS) ** 1.5;
    for (const y of [inset, height - inset - band]) pen.fillRect(inset, y, across, band);
    for (const x of [inset, width - inset - band]) pen.fillRect(x, inset + band, band, down);
  }
  pen.globalAlpha = 1;
}
