/** Keeps a board in step with the keys that are really down. */

import type { Board } from '../engine/board';
import { Key } from '../engine/keys';
import { NOT_HELD } from '../engine/state';

export interface HeldKeys {
  left: boolean;
  right: boolean;
  softDrop: boolean;
  /** The hold and the turn that each new piece gets at once. */
  initial?: Key[];
}

export class KeyHolder {
  private held: HeldKeys = { left: false, right: false, softDrop: false };
  /** How many pieces were placed when the last new one was met. */
  private placed: number;

  constructor(private readonly player: { board: Board; press(key: Key): void }) {
    this.placed = player.board.frame ? player.board.placed : -1;
  }

  /** `elapsed` is how much of the present frame has gone by, from 0 to 1. */
  hold(held: HeldKeys, elapsed: number): void {
    const { player } = this;
    const { board } = player;
    const tenths = board.handling.das % 1;
    const early = tenths > 0 && elapsed + tenths < 1;
    const [left, right] = early ? [Key.LeftEarly, Key.RightEarly] : [Key.Left, Key.Right];
    this.held = held;
    this.meetNewPiece();
    if (held.left !== (board.left_at !== NOT_HELD)) player.press(held.left ? left : Key.LeftUp);
    if (held.right !== (board.right_at !== NOT_HELD))
      player.press(held.right ? right : Key.RightUp);
    if (held.softDrop !== board.soft) player.press(held.softDrop ? Key.SoftDrop : Key.SoftDropUp);
  }

  /** Call it after every key and frame. Keys come first in a frame, so these act before gravity. */
  meetNewPiece(): void {
    const { placed } = this.player.board;
    if (placed <= this.placed) return;
    this.placed = placed;
    for (const key of this.held.initial ?? []) this.player.press(key);
  }
}
