/** The rough picture of a board that is not followed; see "Large rooms" in the Tetris protocol. */

import type { Board } from '../engine/board';
import { ModernBoard } from '../engine/modern';
import { VISIBLE, WIDTH } from '../engine/well';

const AWAY = 128;

export interface Thumbnail {
  /** From the floor to the top of the stack. Bit x of a row is its cell x. */
  rows: number[];
  pending: number;
  away: boolean;
}

export function readThumbnail(bytes: Uint8Array): Thumbnail {
  const rows = Array.from({ length: VISIBLE }, (_, y) => {
    const at = 1 + ((WIDTH * y) >> 3);
    const pair = (bytes[at] ?? 0) | ((bytes[at + 1] ?? 0) << 8);
    return (pair >> ((WIDTH * y) & 7)) & ((1 << WIDTH) - 1);
  });
  return { rows: trimmed(rows), pending: bytes[0] % AWAY, away: bytes[0] >= AWAY };
}

export function thumbnailOf(board: Board): Thumbnail | null {
  if (board.outcome) return null;
  const rows = board.well.rows
    .slice(0, VISIBLE)
    .map((row) => row.reduce((bits, cell, x) => (cell ? bits | (1 << x) : bits), 0));
  const threats = board instanceof ModernBoard ? board.threats : [];
  const pending = threats.reduce((sum, [, rows]) => sum + rows, 0);
  return { rows: trimmed(rows), pending, away: false };
}

const trimmed = (rows: number[]): number[] => rows.slice(0, rows.findLastIndex(Boolean) + 1);
