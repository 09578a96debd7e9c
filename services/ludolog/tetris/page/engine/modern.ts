/** Modern: hold, spins, combos and garbage. */

import { Board, FPS } from './board';
import { Key } from './keys';
import { NOTHING_SETTLED, type Settlement, type Spin } from './notices';
import { T_SHAPE, type Offset } from './pieces';
import type { Handling } from './state';
import type { ClearedRow, Well } from './well';

export type Garbage = readonly [arrival: number, rows: number, hole: number];
type Pace = 'steady' | 'by_rows' | 'by_time';

const TOP_LEVEL = 20;
const TICKS_PER_ROW = [
  ...[60000, 47580, 37068, 28364, 21312, 15720, 11381, 8084, 5633, 3849],
  ...[2579, 1693, 1089, 686, 424, 256, 151, 87, 49, 27],
];
const FIRST_RISE = 120 * FPS;
const RISE_EVERY = 20 * FPS;
const GARBAGE_PER_LOCK = 8;
const GARBAGE_DELAY = 20;

const ATTACK = { none: [0, 0, 1, 2, 4], mini: [0, 0, 1, 6], full: [0, 2, 4, 6] };
const POINTS = {
  none: [0, 100, 300, 500, 800],
  mini: [100, 200, 400, 1600],
  full: [400, 800, 1200, 1600],
};
const COMBO_ATTACK = [0, 0, 1, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5];
const FIFTH_OFFSET = 5;
// Clockwise from the top left, so that corners n and n + 1 flank the point of a T in turn n.
// prettier-ignore
const CORNERS: Offset[] = [[0, 2], [2, 2], [2, 0], [0, 0]];

export function tSpin(well: Well, turn: number, x: number, y: number, kick: number): Spin {
  const filled = CORNERS.map(([dx, dy]) => well.isFilled(x + dx, y + dy));
  if (!kick || filled.filter(Boolean).length < 3) return 'none';
  return kick === FIFTH_OFFSET || (filled[turn] && filled[(turn + 1) % 4]) ? 'full' : 'mini';
}

export class ModernBoard extends Board {
  protected readonly ownState = [
    ...['held', 'may_hold', 'combo', 'back_to_back'],
    ...['garbage', 'attack', 'cancelled', 'entered'],
  ];

  held: number | null = null;
  may_hold = true;
  combo = 0;
  back_to_back = false;
  /** Pending and still on its way, oldest first. Replaced, never changed: dumps share it. */
  garbage: readonly Garbage[] = [];
  attack = 0;
  cancelled = 0;
  entered = 0;

  constructor(
    pieces: number[],
    handling: Handling,
    timeLimit: number,
    readonly goal: number | null = null,
    private readonly pace: Pace = 'steady',
  ) {
    super(pieces, handling, timeLimit);
  }

  receive(garbage: Garbage): void {
    this.garbage = [...this.garbage, garbage];
  }

  /**
   * The garbage to show. A board that trails its attacker is told of an attack before the frame
   * of the clear, and showing it then would put the effect before its cause.
   */
  get threats(): Garbage[] {
    return this.garbage.filter(([arrival]) => arrival - GARBAGE_DELAY <= this.frame);
  }

  protected ticksPerRow(): number {
    return TICKS_PER_ROW[this.level - 1];
  }

  protected override runFrame(): void {
    super.runFrame();
    const rising = this.pace === 'by_time' && this.level < TOP_LEVEL && !this.outcome;
    if (rising && this.frame === FIRST_RISE + (this.level - 1) * RISE_EVERY) this.level++;
  }

  protected pressSpecial(key: Key): void {
    if (key === Key.HalfTurn) this.rotate(2);
    else if (key === Key.Hold && this.may_hold) this.hold();
  }

  protected rewardDrop(points: number): void {
    this.score += points;
  }

  protected shownCells(): number[] {
    return Array<number>(4).fill(this.shape + 1);
  }

  protected settle(): Settlement {
    this.may_hold = true;
    const spin =
      this.shape === T_SHAPE ? tSpin(this.well, this.turn, this.x, this.y, this.kick) : 'none';
    const cleared = this.well.clear();
    if (cleared.length) return this.rewardClear(cleared, spin);
    this.combo = 0;
    this.score += POINTS[spin][0] * this.level;
    const holes = this.takeGarbage(GARBAGE_PER_LOCK);
    for (const hole of holes) {
      this.entered++;
      if (!this.well.raiseGarbage(hole)) this.outcome = 'topped_out';
    }
    return { ...NOTHING_SETTLED, spin, entered: holes.length };
  }

  private hold(): void {
    const held = this.held;
    this.held = this.piece;
    this.may_hold = false;
    if (held === null) this.spawnNext();
    else this.spawn(held);
    this.listener?.({ type: 'hold' });
  }

  private rewardClear(cleared: ClearedRow[], spin: Spin): Settlement {
    const rows = cleared.length;
    const difficult = rows === 4 || spin !== 'none';
    const backToBack = difficult && this.back_to_back;
    const perfect = this.well.height === 0;

    let attack = ATTACK[spin][rows] + COMBO_ATTACK[Math.min(this.combo, COMBO_ATTACK.length - 1)];
    let points = POINTS[spin][rows] * (backToBack ? 1.5 : 1) + 50 * this.combo;
    if (backToBack) attack += 1;
    if (perfect) {
      attack += 10;
      points += 2000;
    }
    this.back_to_back = difficult;
    this.combo++;
    this.score += points * this.level;
    this.countRows(rows);

    const cancelled = this.takeGarbage(attack).length;
    this.attack += attack;
    this.cancelled += cancelled;
    const { combo } = this;
    return { cleared, spin, combo, backToBack, perfect, attack: attack - cancelled, entered: 0 };
  }

  private countRows(rows: number): void {
    this.rows += rows;
    if (this.goal !== null && this.rows >= this.goal) this.outcome = 'goal';
    else if (this.pace === 'by_rows') this.level = 1 + Math.floor(this.rows / 10);
  }

  /** Removes up to `most` rows that have arrived, oldest first; returns each row's hole. */
  private takeGarbage(most: number): number[] {
    const holes: number[] = [];
    while (this.garbage.length && holes.length < most && this.garbage[0][0] <= this.frame) {
      const [[arrival, rows, hole], ...later] = this.garbage;
      const taken = Math.min(rows, most - holes.length);
      holes.push(...Array<number>(taken).fill(hole));
      this.garbage = taken < rows ? [[arrival, rows - taken, hole], ...later] : later;
    }
    return holes;
  }
}
