import type { Lens } from '../render/lens';
import type { Pilot } from '../round/pilot';
import type { Settings } from '../wire/profile';
import { useKeyboard, type Shortcuts } from './useKeyboard';
import { useListener } from '@webclient/ui/useListener';

const MAIN_BUTTON = 1;
const SECOND_BUTTON = 2;

interface SurfaceProps {
  pilot: Pilot;
  lens: Lens;
  keys: Settings['keys'];
  shortcuts: Shortcuts;
}

/** Lies over the battlefield, and takes the mouse, a finger and the keyboard. */
export function Surface({ pilot, lens, keys, shortcuts }: SurfaceProps) {
  useKeyboard(pilot, lens, keys, shortcuts);

  function point(event: MouseEvent): void {
    const { left, top, width } = (event.currentTarget as Element).getBoundingClientRect();
    const scale = lens.width / width;
    pilot.pointer = lens.find({
      x: (event.clientX - left) * scale,
      y: (event.clientY - top) * scale,
    });
  }

  // Pointer events tell only of the first button down, and aiming while firing takes two.
  function pressButton(event: MouseEvent): void {
    point(event);
    if (event.button === 0) pilot.press();
    else if (pilot.tool.value) pilot.take(null);
    else pilot.aiming = true;
  }

  useListener('mouseup', ({ buttons }) => {
    if (!(buttons & MAIN_BUTTON)) pilot.release();
    if (!(buttons & SECOND_BUTTON)) pilot.aiming = false;
  });

  // A finger hides its tile, so it builds as it lifts, once the outline has been seen.
  function touch(event: PointerEvent): void {
    if (event.pointerType === 'mouse') return;
    event.preventDefault();
    point(event);
    if (pilot.tool.value) return;
    pilot.aiming = true;
    pilot.press();
  }

  function lift(event: PointerEvent): void {
    if (event.pointerType === 'mouse') return;
    if (pilot.tool.value && event.type === 'pointerup') pilot.press();
    pilot.release();
  }

  return (
    <div
      class="td-surface"
      onPointerMove={point}
      onMouseDown={pressButton}
      onPointerDown={touch}
      onPointerUp={lift}
      onPointerCancel={lift}
      onContextMenu={(event) => event.preventDefault()}
    />
  );
}
