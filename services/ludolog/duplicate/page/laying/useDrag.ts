import { useSignal } from '@preact/signals';
import { useRef } from 'preact/hooks';
import { useListener } from '@webclient/ui/useListener';
import type { Draft } from './draft';

/** A press that moves less than this is a tap. */
const SLACK_PX = 6;

export interface Drag {
  slot: number;
  x: number;
  y: number;
}

function drop(draft: Draft, { slot, x, y }: Drag): void {
  const target = document.elementFromPoint(x, y)?.closest<HTMLElement>('[data-square],[data-slot]');
  const { square, slot: onto } = target?.dataset ?? {};
  if (square) draft.put(slot, Number(square));
  else if (onto) draft.rearrange(slot, Number(onto));
  else draft.takeBack(slot);
}

/** Carries a tile by mouse, pen or finger, between the rack and the board. */
export function useDrag(draft: Draft) {
  const pressed = useRef<(Drag & { pointer: number }) | null>(null);
  const drag = useSignal<Drag | null>(null);
  const justDropped = useRef(false);

  useListener('pointermove', ({ clientX: x, clientY: y, pointerId }) => {
    const from = pressed.current;
    if (from?.pointer !== pointerId) return;
    if (drag.value || Math.hypot(x - from.x, y - from.y) > SLACK_PX) {
      drag.value = { slot: from.slot, x, y };
    }
  });
  useListener('pointerup', () => {
    if (drag.value) drop(draft, drag.value);
    justDropped.current = drag.value !== null;
    setTimeout(() => (justDropped.current = false));
    pressed.current = drag.value = null;
  });
  useListener('pointercancel', () => (pressed.current = drag.value = null));

  return {
    drag,
    grab: (
      slot: number | undefined,
      { clientX: x, clientY: y, button, pointerId }: PointerEvent,
    ) => {
      if (slot !== undefined && !button) pressed.current = { slot, x, y, pointer: pointerId };
    },
    /** A drag that ends where it began is followed by a click, which must not count as a tap. */
    tap: (act: () => void) => {
      if (!justDropped.current) act();
    },
  };
}

export type Dragging = ReturnType<typeof useDrag>;
