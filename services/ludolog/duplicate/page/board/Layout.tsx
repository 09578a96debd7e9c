import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { IconButton } from '@webclient/ui/Icon';
import { laidBy } from '../rules/board';
import type { Stock } from '../rules/stock';
import { text } from '../text/text';
import type { Move } from '../wire';
import { Board } from './Board';
import type { Zoom } from './useZoom';

interface LayoutProps {
  head?: ComponentChildren;
  board: ComponentChildren;
  /** On a phone, the board stays in sight while the rest scrolls under it. */
  pinned?: boolean;
  /** A change of this scrolls back to the top. */
  moment?: string;
  children: ComponentChildren;
}

/** The board as large as the stage allows, with the rest beside it or below. */
export function Layout({ head, board, pinned, moment, children }: LayoutProps) {
  const layout = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    for (const part of [layout.current, layout.current?.lastElementChild]) part?.scrollTo(0, 0);
  }, [moment]);
  return (
    <div class="dup-room">
      <div ref={layout} class="dup-layout" data-pinned={pinned}>
        <div class="dup-head">{head}</div>
        <div class="dup-place">{board}</div>
        <div class="dup-side">{children}</div>
      </div>
    </div>
  );
}

interface MoveOnBoardProps {
  stock: Pick<Stock, 'board' | 'tiles'>;
  move?: Move | null;
  zoom?: Zoom;
}

export function MoveOnBoard({ stock: { board, tiles }, move, zoom }: MoveOnBoardProps) {
  const fresh = move ? laidBy(board, move.coord, move.word) : undefined;
  return <Board {...{ board, tiles, fresh, zoom }} score={move?.score} />;
}

export function ZoomButton({ zoom: { scale, toggle } }: { zoom: Zoom }) {
  const close = scale > 1;
  return (
    <IconButton
      icon={close ? 'zoomOut' : 'zoomIn'}
      label={text().zoom}
      pressed={close}
      onClick={toggle}
    />
  );
}
