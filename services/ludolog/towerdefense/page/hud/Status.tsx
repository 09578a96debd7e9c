import type { ReadonlySignal } from '@preact/signals';
import { headingOf } from '../round/walker';
import { text } from '../text/text';
import { COLUMNS, distance, nearest, TILE, tileAt } from '../wire/grid';
import { enemiesOf, type Frame, type Round } from '../wire/round';
import { musterOf } from './Gauges';

/** In fifths, rounded up, so that a screen reader does not speak at every blow. */
const roughly = (value: number, full: number) => 20 * Math.ceil((5 * Math.max(0, value)) / full);

function surroundings(round: Round, frame: Frame): string {
  const enemies = enemiesOf(frame);
  const closest = nearest(frame, enemies);
  const tile = tileAt(frame);
  const where = text().standingAt((tile % COLUMNS) + 1, Math.floor(tile / COLUMNS) + 1);
  if (!closest) return where;
  const heading = headingOf({ x: closest.x - frame.x, y: closest.y - frame.y }) ?? 0;
  const [name] = text().enemies[round.enemies[closest.kind].id];
  const tiles = Math.round(distance(frame, closest) / TILE);
  return `${where} ${text().nearestEnemy(enemies.length, name, tiles, text().compass[heading])}`;
}

/** The battlefield in words. The first part is spoken as it changes, the second on request. */
export function Status({ round, frames }: { round: Round; frames: ReadonlySignal<Frame | null> }) {
  const frame = frames.value ?? round.frame;
  const { health, core } = round.limits;
  const coming = frame.next ? musterOf(frame.next, round) : [];
  const names = coming.map(([id, count]) => `${text().enemies[id][0]} × ${count}`).join(', ');
  return (
    <div class="spoken-only td-status">
      <p role="status">
        {text().status(frame.wave, roughly(frame.health, health), roughly(frame.core, core), names)}
      </p>
      <p>{surroundings(round, frame)}</p>
    </div>
  );
}
