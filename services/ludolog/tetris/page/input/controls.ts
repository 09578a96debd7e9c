/** Keyboard, touch and gamepad meet here, so an action is down while any of them holds it. */

import { Key } from '../engine/keys';
import type { LiveGame } from '../match/liveGame';
import { initial } from '../settings';
import type { Action } from './bindings';

const TAPS: Partial<Record<Action, Key>> = {
  hardDrop: Key.HardDrop,
  clockwise: Key.Clockwise,
  anticlockwise: Key.Anticlockwise,
  halfTurn: Key.HalfTurn,
  hold: Key.Hold,
  preview: Key.Preview,
  grid: Key.Grid,
};

const TURNS: Action[] = ['clockwise', 'anticlockwise', 'halfTurn'];

export class Controls {
  /** What each key, finger or button that is down stands for. */
  private readonly down = new Map<string, Action>();

  constructor(
    private readonly game: Pick<LiveGame, 'press' | 'hold' | 'togglePause'>,
    /** What the page does for the actions that never reach the board. */
    private readonly others: Partial<Record<Action, () => unknown>>,
  ) {}

  press(source: string, action: Action): void {
    if (this.down.get(source) === action) return;
    this.down.set(source, action);
    this.reportHeld();
    const key = TAPS[action];
    if (key !== undefined) this.game.press(key);
    else if (action === 'pause') this.game.togglePause();
    else this.others[action]?.();
  }

  release(source: string): void {
    if (this.down.delete(source)) this.reportHeld();
  }

  releaseAll(): void {
    this.down.clear();
    this.reportHeld();
  }

  private reportHeld(): void {
    const held = new Set(this.down.values());
    const { rotation, hold } = initial.peek();
    const turn = rotation ? [...held].findLast((action) => TURNS.includes(action)) : undefined;
    this.game.hold({
      initial: [hold && held.has('hold') ? Key.Hold : [], (turn && TAPS[turn]) ?? []].flat(),
      left: held.has('left'),
      right: held.has('right'),
      softDrop: held.has('softDrop'),
    });
  }
}
