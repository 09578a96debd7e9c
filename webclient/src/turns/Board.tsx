import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Tagged } from '../api/types';
import { Failure } from './Failure';
import type { Page } from './page';
import { Surface } from './surface';
import { text } from './text';
import type { View } from './view';

interface BoardProps {
  page: Page;
  view: View;
  names: string[];
  canMove?: boolean;
  onMove?: (move: Tagged) => void;
}

/** What the game's own page draws. It draws only after a change, or a click under way would be lost. */
export function Board({ page, view: { game, seat }, names, canMove = false, onMove }: BoardProps) {
  const host = useRef<HTMLDivElement>(null);
  const [surface, setSurface] = useState<Surface | null>(null);
  const [failure, setFailure] = useState<{ cause: unknown } | null>(null);
  const words = page.text();

  useLayoutEffect(() => {
    if (!host.current) return;
    const made = new Surface(host.current, page.stylesheet);
    made.styled.then(
      () => setSurface(made),
      (cause: unknown) => setFailure({ cause }),
    );
  }, []);

  useLayoutEffect(() => {
    if (!surface) return;
    function play(move: Tagged): void {
      surface?.noteMove();
      onMove?.(move);
    }
    // A page may sort or reverse what it is given, and a replay shows one view many times.
    const view = structuredClone(game);
    const scene = { view, seat, names: [...names], canMove, text: words, play };
    try {
      surface.redraw((root) => {
        const drawing = page.draw(root, scene);
        if (drawing instanceof Promise) drawing.catch((cause: unknown) => setFailure({ cause }));
      });
      setFailure(null);
    } catch (cause) {
      setFailure({ cause });
    }
  }, [surface, JSON.stringify([game, names]), seat, canMove, words]);

  return (
    <div class="turn-board" role="group" aria-label={text().board}>
      <div ref={host} />
      {failure && <Failure cause={failure.cause}>{text().drawFailed}</Failure>}
    </div>
  );
}
