import { useMemo } from 'preact/hooks';
import { useListener } from '@webclient/ui/useListener';
import type { Lens } from '../render/lens';
import type { Pilot } from '../round/pilot';
import type { Settings } from '../wire/profile';

type Directions = Record<string, [x: number, y: number] | undefined>;

// Codes name a key's place, so these are Z, Q, S and D on a French keyboard.
const LETTERS: Directions = { KeyW: [0, -1], KeyA: [-1, 0], KeyS: [0, 1], KeyD: [1, 0] };

const ARROWS: Directions = {
  ArrowUp: [0, -1],
  ArrowLeft: [-1, 0],
  ArrowDown: [0, 1],
  ArrowRight: [1, 0],
};

const DIRECTIONS = { letters: LETTERS, arrows: ARROWS, both: { ...LETTERS, ...ARROWS } };

/** What is done once for each press, by the key's code. */
export type Shortcuts = Record<string, (() => void) | undefined>;

/** A key that works a button, a link or a dialog is not for the game. */
function isForThePage({ code, target, altKey, ctrlKey, metaKey }: KeyboardEvent): boolean {
  const within = (selector: string) => target instanceof Element && target.closest(selector);
  const presses = code === 'Space' && within('button, summary');
  return Boolean(altKey || ctrlKey || metaKey || presses || within('dialog, .td-net'));
}

export function useKeyboard(
  pilot: Pilot,
  lens: Lens,
  keys: Settings['keys'],
  shortcuts: Shortcuts,
) {
  const held = useMemo(() => new Set<string>(), []);
  const directions = DIRECTIONS[keys];

  function follow(code: string, down: boolean): void {
    held[down ? 'add' : 'delete'](code);
    if (code === 'KeyF') pilot.aiming = down;
    else if (code === 'Space') pilot[down ? 'press' : 'release']();
    const along = (axis: 0 | 1) =>
      Math.sign([...held].reduce((sum, key) => sum + (directions[key]?.[axis] ?? 0), 0));
    pilot.course = lens.turn({ x: along(0), y: along(1) });
  }

  useListener('keydown', (event) => {
    const { code, repeat } = event;
    const lasting = code in directions || code === 'Space' || code === 'KeyF';
    if (isForThePage(event) || !(lasting || shortcuts[code])) return;
    event.preventDefault();
    if (repeat) return;
    // A structure goes where its outline is, which may be under the mouse.
    if (code === 'Space' && !pilot.tool.value) pilot.pointer = null;
    if (lasting) follow(code, true);
    else shortcuts[code]?.();
  });

  useListener('keyup', ({ code }) => held.has(code) && follow(code, false));

  useListener('blur', () => {
    held.clear();
    pilot.letGo();
  });
}
