/** Classic: rows are scored by the values on their cells. Scores and multipliers are in tenths. */

import { Board, TICKS } from './board';
import { Key } from './keys';
import { NOTHING_SETTLED, type Settlement } from './notices';
import { colourOfValue, valuesOf } from './pieces';

const ONE = 10;
const RAISING_RUN = 5;

const QUOTA = [5, 8, 10, 12, 15, 18, 20, 22, 25, 28];
const QUOTA_WITH_GRID = [5, 8, 8, 10, 13, 16, 20, 22, 25, 28];
const FRAMES_PER_ROW = [48, 40, 33, 27, 22, 17, 13, 10, 7, 5, 4];

export function quota(level: number, grid: boolean): number {
  return (grid ? QUOTA_WITH_GRID : QUOTA)[(level - 1) % 10];
}

export function framesPerRow(level: number, grid: boolean): number {
  return FRAMES_PER_ROW[((level - 1) % 10) + Number(grid)];
}

export function rowScore(values: number[], multiplier: number, raises = true): number {
  let total = 0;
  let run = 0;
  values.forEach((value, x) => {
    run = x > 0 && colourOfValue(value) === colourOfValue(values[x - 1]) ? run + 1 : 1;
    if (raises && run >= RAISING_RUN) multiplier++;
    total += value * multiplier;
  });
  return total;
}

export class ClassicBoard extends Board {
  protected readonly ownState = ['multiplier', 'progress', 'preview', 'previewed', 'grid'];

  multiplier = ONE;
  /** Rows towards the next level. */
  progress = 0;
  preview = false;
  /** The number, from 1, of the last piece that the preview showed. */
  previewed = 0;
  grid = false;

  protected ticksPerRow(): number {
    return framesPerRow(this.level, this.grid) * TICKS;
  }

  protected pressSpecial(key: Key): void {
    if (key === Key.Grid) this.grid = !this.grid;
    else if (key === Key.Preview) this.preview = !this.preview;
    else return;
    this.showNext();
    this.listener?.({ type: 'toggle' });
  }

  protected override spawn(piece: number): void {
    super.spawn(piece);
    this.showNext();
  }

  protected rewardDrop(): void {
    // Only rows score here.
  }

  protected shownCells(): number[] {
    return valuesOf(this.piece);
  }

  protected settle(): Settlement {
    const raises = this.drawn > this.previewed;
    const cleared = this.well.clear();
    cleared.forEach(({ cells }, index) => {
      this.score += rowScore(cells, this.multiplier, raises);
      if (raises && index > 0) this.multiplier += index + 1;
      this.countRow();
    });
    return { ...NOTHING_SETTLED, cleared };
  }

  private showNext(): void {
    if (!this.preview) return;
    this.multiplier = ONE;
    this.previewed = this.drawn + 1;
  }

  private countRow(): void {
    this.rows++;
    this.progress++;
    while (this.progress >= quota(this.level, this.grid)) {
      this.progress -= quota(this.level, this.grid);
      this.level++;
    }
  }
}
