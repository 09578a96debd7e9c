/** The desk's copy of the scorebook, for the moves that it has looked at. */

import { signal } from '@preact/signals';
import type { ServedGame } from '../../../play/servedGame';
import { isMiscounted } from '../../../rules/results';
import { fetchScorebook } from '../../scorebook';
import type { Mark, WrittenSlip } from '../../wire';

const REST_MS = 400;

type Page = ReadonlyMap<number, { mark: Mark; version: number }>;

/** A phone that sent nothing gives way to paper. */
export const holdsSlip = (mark?: Mark): mark is Mark =>
  !!mark?.by && !(mark.by === 'phone' && mark.zero === 'no_slip');

/** Either may well be the corrector's typing, and not the player's fault. */
export const needsALook = (mark?: Mark): boolean =>
  !!mark && (mark.unknown.length > 0 || isMiscounted(mark));

/** The slip that would get this mark again. */
export function slipOf(mark: Mark): WrittenSlip {
  const { move, claimed, zero, penalty } = mark;
  const warning = isMiscounted(mark) ? undefined : mark.warning;
  return { word: move?.word, coord: move?.coord, claimed, zero, warning, penalty };
}

export class Marks {
  private readonly pages = signal<ReadonlyMap<number, Page>>(new Map());
  /** The moves that are about to be read again. */
  private readonly due = new Set<number>();

  constructor(private readonly game: ServedGame) {}

  of(move: number, table: number): Mark | undefined {
    return this.pages.value.get(move)?.get(table)?.mark;
  }

  /** By table number, or null until the move has been read. */
  all(move: number): [number, Mark][] | null {
    const page = this.pages.value.get(move);
    if (!page) return null;
    return [...page].map(([at, { mark }]): [number, Mark] => [at, mark]).sort(([a], [b]) => a - b);
  }

  /** For a take-back. A later move may come again, and without its slips. */
  forgetAfter(last: number): void {
    const kept = [...this.pages.peek()].filter(([move]) => move <= last);
    if (kept.length < this.pages.peek().size) this.pages.value = new Map(kept);
  }

  /** Reads a move afresh. For a single table the answer is small, whatever the size of the hall. */
  async read(move: number, tables: number[] = []): Promise<void> {
    const table = tables.length === 1 && this.pages.peek().has(move) ? tables[0] : undefined;
    const { gameId, view } = this.game;
    const { invitation } = view.peek();
    const { version, details } = await fetchScorebook(gameId, invitation, { move, table });
    const known: Page = this.pages.peek().get(move) ?? new Map();
    const page = new Map([...known].filter(([, it]) => table || it.version > version));
    for (const { table, marks } of details.standings) {
      const old = known.get(table);
      if (!marks.length || (old && old.version > version)) continue;
      // A row whose mark is the same object is not drawn again.
      const isSame = old && JSON.stringify(old.mark) === JSON.stringify(marks[0]);
      page.set(table, { mark: isSame ? old.mark : marks[0], version });
    }
    this.pages.value = new Map(this.pages.peek()).set(move, page);
  }

  /**
   * For whenever the game has changed. It waits a little, so as not to delay the echo of the slip
   * that changed it. After a failure, the next snapshot brings another try.
   */
  follow(move: number): void {
    const read = () => void this.read(move).catch(() => undefined);
    if (!this.pages.peek().has(move)) return read();
    if (this.due.has(move)) return;
    this.due.add(move);
    setTimeout(() => this.due.delete(move) && read(), REST_MS);
  }
}
