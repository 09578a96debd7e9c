/** Touch controls: a stick for one thumb and a trigger for the other. */

import { useState } from 'preact/hooks';
import { Icon } from '@webclient/ui/Icon';
import type { Pilot } from '../round/pilot';
import { text } from '../text/text';
import type { Point } from '../wire/grid';

const CENTRE = { x: 0, y: 0 };
/** Shares of the stick's radius. */
const DEAD_ZONE = 0.2;
const THROW = 0.55;

/** `onTilt` hears a direction on the screen, of length 1 or 0. */
export function Stick({ onTilt }: { onTilt: (direction: Point) => void }) {
  const [tilt, setTilt] = useState(CENTRE);

  function lean(direction: Point): void {
    setTilt(direction);
    onTilt(direction);
  }

  function follow(event: PointerEvent): void {
    if (!event.buttons) return;
    const { left, top, width } = (event.currentTarget as Element).getBoundingClientRect();
    const [x, y] = [event.clientX - left - width / 2, event.clientY - top - width / 2];
    const length = Math.hypot(x, y);
    lean(length < (DEAD_ZONE * width) / 2 ? CENTRE : { x: x / length, y: y / length });
  }

  return (
    <div
      class="td-stick"
      aria-hidden="true"
      onPointerDown={follow}
      onPointerMove={follow}
      onPointerUp={() => lean(CENTRE)}
      onPointerCancel={() => lean(CENTRE)}
    >
      <i style={{ translate: `${100 * THROW * tilt.x}% ${100 * THROW * tilt.y}%` }} />
    </div>
  );
}

export function FireButton({ pilot }: { pilot: Pilot }) {
  function press(event: PointerEvent): void {
    event.preventDefault();
    pilot.pointer = null;
    pilot.take(null);
    // There is no thumb left for aiming, so the weapon stays raised between shots.
    pilot.aiming = true;
    pilot.press();
  }

  return (
    <button
      class="td-fire"
      aria-label={text().fire}
      onPointerDown={press}
      onPointerUp={() => pilot.release()}
      onPointerCancel={() => pilot.release()}
      onContextMenu={(event) => event.preventDefault()}
    >
      <Icon name="aim" />
    </button>
  );
}
