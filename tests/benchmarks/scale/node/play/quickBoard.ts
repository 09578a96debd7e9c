/**
 * The engine's versus board, without the notices meant for sound and effects, and without walking
 * all 400 cells at each lock: with thousands of boards, those would be the generator's largest
 * cost. The server compares every checksum, so a mistake here shows as desyncs.
 */

import { crc32 } from 'node:zlib';
import { FPS, HEIGHT, ModernBoard, NOTHING_SETTLED, Well, WIDTH } from '../engine';
import type { BoardState, Handling, Key, Offset, Settlement } from '../engine';

export interface Origin {
  pieces: number[];
  handling: Handling;
  /** Null for a board that has just been made. */
  state: BoardState | null;
}

const LONGEST_GAME = 2 * 60 * 60 * FPS;
const CELL_COUNT = HEIGHT * WIDTH;
const bytes = Buffer.alloc(CELL_COUNT + 16);

export class QuickBoard extends ModernBoard {
  onLock: ((settlement: Settlement) => void) | null = null;
  private reported = 0;

  constructor({ pieces, handling, state }: Origin) {
    super(pieces, handling, LONGEST_GAME, null, 'by_time');
    // An earlier release, as a peer, sends fewer fields.
    if (state) this.load({ ...this.dump(), ...state });
    else this.spawnNext();
    this.well = Object.assign(new QuickWell(), { rows: this.well.rows });
    this.reported = this.placed;
  }

  override press(key: Key): void {
    super.press(key);
    this.reportLock(NOTHING_SETTLED);
  }

  override checksum(): number {
    bytes.fill(0);
    // Nothing floats, so all is empty above the first empty row.
    for (let y = 0, any = 1; any && y < HEIGHT; y++) {
      const row = this.well.rows[y];
      any = 0;
      for (let x = 0; x < WIDTH; x++) any |= bytes[y * WIDTH + x] = row[x];
    }
    bytes.writeUInt32LE(this.frame, CELL_COUNT);
    bytes.writeUInt32LE(this.placed, CELL_COUNT + 4);
    bytes.writeUInt32LE(this.rows, CELL_COUNT + 8);
    bytes.writeUInt32LE(this.score, CELL_COUNT + 12);
    return crc32(bytes);
  }

  protected override runFrame(): void {
    super.runFrame();
    this.reportLock(NOTHING_SETTLED);
  }

  protected override settle(): Settlement {
    const settlement = super.settle();
    this.reportLock(settlement);
    return settlement;
  }

  /** A piece that locks above the well is never settled, so keys and frames report too. */
  private reportLock(settlement: Settlement): void {
    if (this.reported === this.placed) return;
    this.reported = this.placed;
    this.onLock?.(settlement);
  }
}

class QuickWell extends Well {
  private filledARow = false;

  /** Asked three times a frame, so it must allocate nothing. */
  override fits(cells: Offset[], x: number, y: number): boolean {
    for (let n = 0; n < 4; n++) if (this.isFilled(x + cells[n][0], y + cells[n][1])) return false;
    return true;
  }

  override place(cells: Offset[], shown: number[]): void {
    super.place(cells, shown);
    this.filledARow = cells.some((cell) => !this.rows[cell[1]].includes(0));
  }

  override clear() {
    return this.filledARow ? super.clear() : [];
  }
}
