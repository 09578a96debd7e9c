/** Modern: hold, spins, combos and garbage. */

import { Board, FPS } from './board';
import { NO_HANDICAP, STANDARD } from './custom';
import { Key } from './keys';
import { NOTHING_SETTLED, type Settlement, type Spin } from './notices';
import { O_SHAPE, T_SHAPE, type Offset } from './pieces';
import type { Handling } from './state';
import { GARBAGE_CELL, type ClearedRow, type Well } from './well';

export type Garbage = readonly [arrival: number, rows: number, hole: number];
type Pace = 'steady' | 'by_rows' | 'by_time';

/** The goal of clearing the rows that a board began on. */
export const DIG_OUT = 0;
const TOP_LEVEL = 20;
const TICKS_PER_ROW = [
  ...[60000, 47580, 37068, 28364, 21312, 15720, 11381, 8084, 5633, 3849],
  ...[2579, 1693, 1089, 686, 424, 256, 151, 87, 49, 27],
];

const POINTS = {
  none: [0, 100, 300, 500, 800],
  mini: [100, 200, 400, 1600],
  full: [400, 800, 1200, 1600, 2000],
};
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
    ...['garbage', 'attack', 'cancelled', 'entered', 'spare_attack', 'buried'],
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
  /** Hundredths of a row that a handicap has left over. */
  spare_attack = 0;
  /** Rows that are left to dig out. */
  buried = 0;
  private spin: Spin = 'none';

  constructor(
    pieces: number[],
    handling: Handling,
    timeLimit: number,
    readonly goal: number | null = null,
    private readonly pace: Pace = 'steady',
    readonly rules = STANDARD,
    readonly handicap = NO_HANDICAP,
  ) {
    super(pieces, handling, timeLimit, rules.lock_delay);
    this.level = rules.level;
    this.may_hold = rules.hold;
  }

  /** Before the first frame. */
  bury(holes: number[]): void {
    for (const hole of holes) this.well.raiseGarbage(hole);
    if (this.goal === DIG_OUT) this.buried = holes.length;
  }

  receive(garbage: Garbage): void {
    this.garbage = [...this.garbage, garbage];
  }

  /**
   * The garbage to show. A board that trails its attacker is told of an attack before the frame
   * of the clear, and showing it then would put the effect before its cause.
   */
  get threats(): Garbage[] {
    return this.garbage.filter(([arrival]) => arrival - this.rules.garbage_delay <= this.frame);
  }

  protected ticksPerRow(): number {
    return TICKS_PER_ROW[this.level - 1];
  }

  protected override runFrame(): void {
    super.runFrame();
    if (this.pace !== 'by_time' || this.level >= TOP_LEVEL || this.outcome) return;
    const { level, rise_after, rise_every } = this.rules;
    if (rise_every && this.frame === (rise_after + (this.level - level) * rise_every) * FPS)
      this.level++;
  }

  protected override lock(): void {
    // Once the piece is in the well, it is in its own way.
    this.spin = this.spinHere();
    super.lock();
  }

  private spinHere(): Spin {
    const { kick, shape, rules } = this;
    if (!kick || rules.spins === 'none') return 'none';
    if (shape === T_SHAPE) return tSpin(this.well, this.turn, this.x, this.y, kick);
    if (rules.spins !== 'all' || shape === O_SHAPE) return 'none';
    return this.fits(-1, 0) || this.fits(1, 0) || this.fits(0, 1) ? 'none' : 'full';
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
    const { spin, rules } = this;
    this.may_hold = rules.hold;
    const cleared = this.well.clear();
    if (cleared.length) return this.rewardClear(cleared, spin);
    this.combo = 0;
    this.score += POINTS[spin][0] * this.level;
    const holes = this.takeGarbage(rules.garbage_cap);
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

    const { clear_attack, spin_attack, mini_attack, combo_attack } = this.rules;
    const table = spin === 'none' ? clear_attack : spin_attack;
    let attack = (spin === 'mini' ? mini_attack.at(rows - 1) : undefined) ?? table[rows - 1];
    attack += combo_attack[Math.min(this.combo, combo_attack.length - 1)];
    let points = POINTS[spin][rows] * (backToBack ? 1.5 : 1) + 50 * this.combo;
    if (backToBack) attack += this.rules.back_to_back_attack;
    if (perfect) {
      attack += this.rules.perfect_attack;
      points += 2000;
    }
    const hundredths = attack * this.handicap.attack + this.spare_attack;
    [attack, this.spare_attack] = [Math.floor(hundredths / 100), hundredths % 100];
    if (this.buried)
      this.buried -= cleared.filter(({ cells }) => cells.includes(GARBAGE_CELL)).length;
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
    if (this.goal !== null && this.rows >= this.goal && !this.buried) this.outcome = 'goal';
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
