/**
 * What both rule sets share: a piece that moves, falls and locks as keys and frames go by.
 *
 * A frame applies its keys in order, then auto-shift, then gravity, then the lock timer. The
 * server's engine must agree with this one exactly, so fields keep the names they have in a view.
 */

import CRC32 from 'crc-32';
import { STANDARD } from './custom';
import { fewestPresses } from './finesse';
import { Key, unpackKeys } from './keys';
import { NOTHING_SETTLED, type Notice, type Settlement } from './notices';
import { CELLS, shapeOf, spawnOf, type Offset } from './pieces';
import {
  NOT_HELD,
  NOT_JUDGED,
  SHARED_STATE,
  type BoardState,
  type Handling,
  type Outcome,
} from './state';
import { VISIBLE, Well } from './well';

export const FPS = 60;
const LOCK_RESETS = 15;
/** Gravity counts in thousandths of a frame. */
export const TICKS = 1000;

export abstract class Board {
  well = new Well();
  listener: ((notice: Notice) => void) | null = null;

  frame = 0;
  outcome: Outcome | null = null;
  score = 0;
  rows = 0;
  level = 1;
  placed = 0;
  drawn = 0;

  piece = 0;
  x = 0;
  y = 0;
  turn = 0;
  /** The offset that the last action used, or 0 if that was not a turn. */
  kick = 0;
  fall = 0;
  lowest = 0;
  rest = 0;
  resets = 0;

  left_at = NOT_HELD;
  right_at = NOT_HELD;
  direction = 0;
  shift_at = 0;
  /** How far into the frame `shift_at` the next repeat falls. */
  shift_tenths = 0;
  soft = false;
  /** Of the keys that steer, for this piece. */
  presses = 0;
  faults = 0;
  /** Only in practice: a piece falls no further than it is dropped. */
  floating = false;

  constructor(
    readonly pieces: number[],
    readonly handling: Handling,
    readonly timeLimit: number,
    readonly lockDelay = STANDARD.lock_delay,
  ) {}

  /** The fields that the rule set adds to the state. */
  protected abstract readonly ownState: readonly string[];
  protected abstract ticksPerRow(): number;
  /** A key that only one of the rule sets knows. */
  protected abstract pressSpecial(key: Key): void;
  /** What the four cells of the piece show once it has locked. */
  protected abstract shownCells(): number[];
  protected abstract rewardDrop(points: number): void;
  /** Clears and scores after a piece was placed. */
  protected abstract settle(): Settlement;

  play(keys: number[], end: number): void {
    for (const { frame, key } of unpackKeys(this.frame, keys)) {
      this.runTo(frame);
      this.press(key);
    }
    this.runTo(end);
  }

  runTo(end: number): void {
    while (this.frame < end && !this.outcome) this.runFrame();
  }

  press(key: Key): void {
    if (this.outcome) return;
    switch (key) {
      case Key.HardDrop:
        return this.hardDrop();
      case Key.Left:
      case Key.LeftEarly:
        this.left_at = this.startShift(-1, key === Key.LeftEarly);
        return;
      case Key.Right:
      case Key.RightEarly:
        this.right_at = this.startShift(1, key === Key.RightEarly);
        return;
      case Key.LeftUp:
        this.left_at = NOT_HELD;
        return this.stopShift(-1, this.right_at);
      case Key.RightUp:
        this.right_at = NOT_HELD;
        return this.stopShift(1, this.left_at);
      case Key.Clockwise:
        return this.rotate(1);
      case Key.Anticlockwise:
        return this.rotate(3);
      case Key.SoftDrop:
        this.soft = true;
        this.presses = NOT_JUDGED;
        if (this.fits(0, -1)) this.fall = 0;
        return this.descend(this.roomBelow(this.handling.soft_drop ? 1 : Infinity), 1);
      case Key.SoftDropUp:
        this.soft = false;
        return;
      default:
        return this.pressSpecial(key);
    }
  }

  releaseKeys(): void {
    this.left_at = this.right_at = NOT_HELD;
    this.direction = this.shift_at = this.shift_tenths = 0;
    this.soft = false;
  }

  checksum(): number {
    const counters = [this.frame, this.placed, this.rows, this.score];
    const bytes = counters.flatMap((n) => [0, 8, 16, 24].map((shift) => (n >>> shift) & 255));
    return CRC32.buf(bytes, CRC32.buf(this.well.rows.flat())) >>> 0;
  }

  dump(): BoardState {
    const names = [...SHARED_STATE, ...this.ownState];
    const fields = Object.fromEntries(names.map((name) => [name, Reflect.get(this, name)]));
    return { ...fields, cells: this.well.toHex() };
  }

  load(state: BoardState): this {
    for (const name of [...SHARED_STATE, ...this.ownState]) Reflect.set(this, name, state[name]);
    this.well = Well.fromHex(state.cells);
    return this;
  }

  get shape(): number {
    return shapeOf(this.piece);
  }

  /** Where the falling piece's four cells are in the well. */
  get cells(): Offset[] {
    return CELLS[this.shape][this.turn].map(([dx, dy]) => [this.x + dx, this.y + dy]);
  }

  roomBelow(most = Infinity): number {
    let rows = 0;
    while (rows < most && this.fits(0, -rows - 1)) rows++;
    return rows;
  }

  spawnNext(): void {
    if (this.drawn === this.pieces.length) this.outcome = 'topped_out';
    else this.spawn(this.pieces[this.drawn++]);
  }

  protected spawn(piece: number): void {
    this.piece = piece;
    [this.x, this.y] = spawnOf(this.shape);
    this.turn = this.kick = this.fall = this.rest = this.resets = 0;
    this.presses = this.soft ? NOT_JUDGED : 0;
    this.cutDas();
    if (!this.fits(0, 0)) this.outcome = 'topped_out';
    else if (this.fits(0, -1)) this.y--;
    this.lowest = this.bottom;
  }

  protected runFrame(): void {
    if (this.direction && this.frame >= this.shift_at) this.autoShift();
    if (this.fits(0, -1) && (this.soft || !this.floating)) this.applyGravity();
    if (!this.fits(0, -1)) {
      this.fall = 0;
      this.rest++;
      if (this.rest >= this.lockDelay || this.resets >= LOCK_RESETS) this.lock();
    }
    if (!this.outcome && ++this.frame >= this.timeLimit) this.outcome = 'time';
  }

  protected rotate(quarters: number): void {
    this.countPress();
    const kicked = this.well.kick(this.shape, this.turn, quarters, this.x, this.y);
    if (!kicked) return;
    // Rising spends a reset, or a piece could hover and never end a frame on the ground.
    const rises = kicked.y > this.y;
    if (rises && this.resets === LOCK_RESETS) return;
    ({ x: this.x, y: this.y, kick: this.kick } = kicked);
    this.turn = (this.turn + quarters) % 4;
    this.restartLockTimer(rises);
    this.cutDas();
    this.noteLowest();
    this.listener?.({ type: 'turn' });
  }

  private get bottom(): number {
    return this.y + CELLS[this.shape][this.turn][0][1];
  }

  protected fits(dx: number, dy: number): boolean {
    return this.well.fits(CELLS[this.shape][this.turn], this.x + dx, this.y + dy);
  }

  private startShift(direction: number, early: boolean): number {
    this.countPress();
    this.direction = direction;
    this.shift_at = this.frame + (early ? Math.floor : Math.ceil)(this.handling.das);
    this.shift_tenths = 0;
    if (this.fits(direction, 0)) this.shift(direction);
    return this.shift_at;
  }

  /** Hands over to the opposite key if that is still down; it keeps its charge. */
  private stopShift(direction: number, otherAt: number): void {
    if (this.direction !== direction) return;
    this.direction = otherAt === NOT_HELD ? 0 : -direction;
    this.shift_at = Math.max(this.frame, otherAt);
    this.shift_tenths = 0;
  }

  private cutDas(): void {
    const { das_cut } = this.handling;
    if (das_cut && this.direction) this.shift_at = Math.max(this.shift_at, this.frame + das_cut);
  }

  private countPress(): void {
    if (this.presses !== NOT_JUDGED) this.presses++;
  }

  private autoShift(): void {
    let [columns, tenths] = [0, this.shift_tenths];
    while (tenths < 10 && this.fits(columns + this.direction, 0)) {
      columns += this.direction;
      tenths += Math.round(10 * this.handling.arr);
    }
    if (!columns) return;
    this.shift(columns);
    this.shift_at = this.frame + Math.floor(tenths / 10);
    this.shift_tenths = tenths % 10;
  }

  private shift(columns: number): void {
    this.x += columns;
    this.kick = 0;
    this.restartLockTimer();
    this.listener?.({ type: 'shift' });
  }

  private applyGravity(): void {
    const speed = this.soft ? this.handling.soft_drop : 1;
    let rows = Infinity;
    if (speed) {
      this.fall += speed * TICKS;
      rows = Math.floor(this.fall / this.ticksPerRow());
      this.fall %= this.ticksPerRow();
    }
    this.descend(this.roomBelow(rows), this.soft ? 1 : 0);
  }

  private hardDrop(): void {
    const rows = this.roomBelow();
    this.descend(rows, 2);
    this.listener?.({ type: 'drop', piece: this.piece, cells: this.cells, rows });
    this.lock();
  }

  private descend(rows: number, points: number): void {
    if (!rows) return;
    this.y -= rows;
    this.kick = 0;
    this.noteLowest();
    this.rewardDrop(rows * points);
  }

  private restartLockTimer(rises = false): void {
    const hasLanded = rises || this.rest || this.resets;
    if (hasLanded && this.resets < LOCK_RESETS) {
      this.rest = 0;
      this.resets++;
    }
  }

  private noteLowest(): void {
    if (this.bottom >= this.lowest) return;
    this.lowest = this.bottom;
    this.rest = this.resets = 0;
  }

  protected lock(): void {
    const { shape, cells, score, level } = this;
    this.well.place(cells, this.shownCells());
    this.placed++;
    if (this.presses > fewestPresses(shape, this.turn, this.x)) this.faults++;
    if (this.bottom >= VISIBLE) this.outcome = 'topped_out';
    const settlement = this.outcome ? NOTHING_SETTLED : this.settle();
    this.listener?.({
      ...settlement,
      type: 'lock',
      frame: this.frame,
      checksum: this.checksum(),
      shape,
      cells,
      points: this.score - score,
      levelled: this.level > level,
    });
    if (!this.outcome) this.spawnNext();
  }
}
