import { useLayoutEffect, useRef } from 'preact/hooks';
import { CELLS, SHAPES, shapeOf } from '../engine/pieces';
import { contextOf, devicePixels, GREY, lookOfShape, tile, type Look } from './tiles';

/** Rows from the top down; null leaves a gap. */
export type Picture = (Look | null)[][];

/** Reads rows of shapes' letters, with # for garbage and a dot for a gap. */
export function sketch(...rows: string[]): Picture {
  const look = (mark: string) => (mark === '#' ? GREY : lookOfShape(SHAPES.indexOf(mark)));
  return rows.map((row) => [...row].map((mark) => (mark === '.' ? null : look(mark))));
}

export function pictureOfPiece(piece: number, look: Look): Picture {
  const cells = CELLS[shapeOf(piece)][0];
  const rows = [...new Set(cells.map(([, y]) => y))].reverse();
  const length = Math.max(...cells.map(([x]) => x)) + 1;
  return rows.map((row) =>
    Array.from({ length }, (_, column) =>
      cells.some(([x, y]) => x === column && y === row) ? look : null,
    ),
  );
}

/** A still picture made of tiles, `cell` CSS pixels each. */
export function Mosaic({ picture, cell }: { picture: Picture; cell: number }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const size = devicePixels(cell);

  useLayoutEffect(() => {
    if (!canvas.current) return;
    canvas.current.width = picture[0].length * size;
    canvas.current.height = picture.length * size;
    const pen = contextOf(canvas.current);
    picture.forEach((row, y) =>
      row.forEach((look, x) => look && pen.drawImage(tile(look, size), x * size, y * size)),
    );
  }, [JSON.stringify(picture), size]);

  const style = { width: `${picture[0].length * cell}px` };
  return <canvas ref={canvas} class="mosaic" style={style} aria-hidden="true" />;
}
