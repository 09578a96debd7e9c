import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { advanced, steered, tapped } from '../laying/cursor';
import { tileOfKey, useKeys } from '../laying/useKeys';
import { EMPTY, stepOf, withLetters, type Start } from '../rules/board';
import { BLANK } from '../rules/tiles';

/** Types any letter on any square. After `?`, the next letter is a blank. */
export function useBoardEditor(board: string, onChange: (board: string) => void) {
  const [cursor, setCursor] = useState<Start | null>(null);
  const blank = useRef(false);
  // Keys can come faster than the new board comes back.
  const latest = useRef({ board, cursor });
  latest.current.cursor = cursor;
  useLayoutEffect(() => void (latest.current.board = board), [board]);

  function write(square: number, letter: string, next: Start): void {
    const written = withLetters(latest.current.board, new Map([[square, letter]]));
    latest.current = { board: written, cursor: next };
    onChange(written);
    setCursor(next);
  }

  function erase(): void {
    const { board, cursor } = latest.current;
    if (!cursor) return;
    const back = { ...cursor, square: cursor.square - stepOf(cursor.down) };
    const steps = board[cursor.square] === EMPTY && back.square >= 0;
    const target = steps && advanced(back).square === cursor.square ? back : cursor;
    write(target.square, EMPTY, target);
  }

  useKeys(({ key }) => {
    const { cursor } = latest.current;
    const [tile, next] = [tileOfKey(key), steered(cursor, key)];
    if (next) setCursor((latest.current.cursor = next));
    else if (!cursor) return false;
    else if (key === 'Backspace' || key === 'Delete') erase();
    else if (key === 'Escape') setCursor(null);
    else if (!tile) return false;
    else if (tile !== BLANK) {
      write(cursor.square, blank.current ? tile.toLowerCase() : tile, advanced(cursor));
    }
    blank.current = tile === BLANK;
    return true;
  });

  return { cursor, erase, tap: (square: number) => setCursor(tapped(cursor, square)) };
}
