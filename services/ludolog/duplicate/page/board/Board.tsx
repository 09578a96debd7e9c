import { useEffect, useId } from 'preact/hooks';
import {
  CENTRE,
  columnOf,
  EMPTY,
  nameOf,
  premiumOf,
  rowOf,
  ROWS,
  SIZE,
  squaresFrom,
  type Laid,
  type Start,
} from '../rules/board';
import { isBlank, type TileSet } from '../rules/tiles';
import { text } from '../text/text';
import { Tile } from './Tile';
import type { Zoom } from './useZoom';

export interface BoardProps {
  board: string;
  tiles: TileSet;
  /** Tiles that are being tried or shown, and are not part of `board`. */
  fresh?: Laid;
  /** The squares of the latest move. */
  latest?: number[];
  /** Written on the last of the fresh tiles. */
  score?: number;
  cursor?: Start | null;
  zoom?: Zoom;
  onTap?: (square: number) => void;
  onPress?: (square: number, event: PointerEvent) => void;
}

const COLUMNS = [...Array(SIZE).keys()];

function Square({ square, id, ...props }: BoardProps & { square: number; id: string }) {
  const { board, tiles, fresh, latest, score, cursor, onTap, onPress } = props;
  const letter = fresh?.get(square) ?? board[square];
  const premium = premiumOf(square);
  const content = isBlank(letter) ? text().blankAs(letter.toUpperCase()) : letter;
  const pointed = cursor?.square === square;
  const scored = fresh && score !== undefined && square === Math.max(...fresh.keys());
  return (
    <div
      id={id}
      role={onTap ? 'gridcell' : 'cell'}
      class="dup-square"
      aria-label={`${nameOf(square)} ${letter === EMPTY ? text().premiums[premium] : content}`}
      data-square={square}
      data-premium={premium}
      data-mark={square === CENTRE ? '★' : text().marks[premium]}
      data-fresh={fresh?.has(square) || undefined}
      data-latest={latest?.includes(square) || undefined}
      data-cursor={pointed ? (cursor.down ? 'down' : 'across') : undefined}
      onClick={() => onTap?.(square)}
      onPointerDown={(event) => onPress?.(square, event)}
    >
      {letter !== EMPTY && <Tile key={letter} letter={letter} tiles={tiles} />}
      {scored && <span class="dup-points" data-score={score} />}
    </div>
  );
}

export function Board(props: BoardProps) {
  const { cursor, zoom, onTap } = props;
  const id = useId();
  const pointed = cursor ? `${id}-${cursor.square}` : undefined;
  useEffect(() => {
    const inView = { block: 'nearest', inline: 'nearest' } as const;
    if (pointed) document.getElementById(pointed)?.scrollIntoView(inView);
  }, [pointed]);

  return (
    <div class="dup-frame" data-live={Boolean(onTap)} {...zoom?.frame}>
      <div
        class="dup-board"
        role={onTap ? 'grid' : 'table'}
        tabIndex={zoom && 0}
        aria-label={text().board}
        aria-activedescendant={pointed}
        style={{ width: `${100 * (zoom?.scale ?? 1)}%` }}
      >
        <div class="dup-line dup-columns" aria-hidden="true">
          <span />
          {COLUMNS.map((column) => (
            <span key={column} data-lit={cursor && columnOf(cursor.square) === column}>
              {column + 1}
            </span>
          ))}
        </div>
        {[...ROWS].map((name, row) => (
          <div key={name} class="dup-line" role="row">
            <span aria-hidden="true" data-lit={cursor && rowOf(cursor.square) === row}>
              {name}
            </span>
            {squaresFrom({ square: row * SIZE, down: false }).map((square) => (
              <Square key={square} square={square} id={`${id}-${square}`} {...props} />
            ))}
          </div>
        ))}
      </div>
    </div>
  );
}
