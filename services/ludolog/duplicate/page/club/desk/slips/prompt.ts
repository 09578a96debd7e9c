/** What a corrector has in hand: their move, the line so far, and what they have picked. */

import { computed, signal } from '@preact/signals';
import { noteInAddress } from '@webclient/shell/router';
import type { Move } from '../../../wire';
import { isUnsettled } from './entry';
import { readLine, type SlipLine } from './line';
import type { SlipQueue } from './queue';

/** Something that arrows and Enter, or a tap, can choose. */
export interface Action {
  label: string;
  /** `name` is what was typed after the letter of a choice. */
  act: (name?: string) => void;
  takesName?: boolean;
}

export class Prompt {
  readonly move = signal(1);
  readonly typed = signal('');
  readonly line = computed(() => readLine(this.typed.value, this.queue.isSeated));
  /** The table whose slip the line is meant to replace. */
  readonly correcting = signal<number | null>(null);
  /** Set when the move has changed, until the next line is entered. */
  readonly hasMovedOn = signal(false);
  /** The move that the line stands for, to be shown on the board. */
  readonly preview = signal<Move | null>(null);
  field: HTMLInputElement | null = null;
  private readonly picks = signal<Record<string, number | undefined>>({});

  /** The address holds the move, so each tab has its own, and a reload finds it. */
  constructor(readonly queue: SlipQueue) {
    const { turns, missing } = queue.game.view.peek();
    const noted = Number(new URLSearchParams(location.hash.split('?')[1]).get('move'));
    const usual = missing.findIndex((tables) => tables.length) + 1 || turns.length || 1;
    this.move.value = turns[noted - 1] ? noted : usual;
  }

  /** Whether the chosen move has all its slips, and nothing is left to type or settle in it. */
  get isComplete(): boolean {
    const move = this.move.value;
    const isOpen = this.queue.entries.value.some((it) => it.move === move && isUnsettled(it));
    return !isOpen && !this.queue.missing(move).length;
  }

  get isAtWork(): boolean {
    return !!this.typed.value || !this.isComplete;
  }

  goTo(move: number): void {
    if (move === this.move.peek() || !this.queue.game.view.peek().turns[move - 1]) return;
    this.move.value = move;
    this.picks.value = {};
    this.correcting.value = null;
    this.hasMovedOn.value = true;
    noteInAddress({ move });
  }

  write(text: string): void {
    // At once, since the next key may come before the page is drawn again.
    if (this.field && this.field.value !== text) this.field.value = text;
    this.typed.value = text;
    if (text) return;
    this.picks.value = {};
    this.correcting.value = null;
  }

  focus(): void {
    this.field?.focus();
  }

  /** Puts a line back to be mended. */
  retype(move: number, text: string, correcting: number | null = null): void {
    this.goTo(move);
    this.write('');
    this.write(text);
    this.correcting.value = correcting;
    this.focus();
  }

  /** A pick belongs to the list that it was made in, so adding a sanction does not lose it. */
  private get list(): string {
    const line = this.line.value;
    if (line.kind === 'slip') return line.asks ?? JSON.stringify([line.tables, line.copied]);
    return `${line.kind} ${this.queue.entries.value.find(({ state }) => state === 'held')?.id}`;
  }

  get pick(): number | undefined {
    return this.picks.value[this.list];
  }

  set pick(index: number | undefined) {
    this.picks.value = { ...this.picks.peek(), [this.list]: index };
  }

  /** Hands the line to the queue, and is ready for the next at once. */
  enter(line: SlipLine, pick?: number): void {
    const [move, typed] = [this.move.peek(), this.typed.peek().trim()];
    const isRest = !!line.gives && !line.tables.length && !line.fault;
    const tables = isRest ? this.queue.missing(move) : line.tables;
    const replaces = tables.length === 1 && tables[0] === this.correcting.peek();
    this.write('');
    this.hasMovedOn.value = false;
    noteInAddress({ move });
    const task = { type: 'read', line, pick } as const;
    this.queue.add({ move, typed, line, tables, isRest, replaces, task });
  }

  undo(): void {
    this.queue.add({ move: this.move.peek(), typed: '', tables: [], task: { type: 'undo' } });
  }
}
