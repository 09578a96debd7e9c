/**
 * A move in the making. Dragging, tapping and typing all come down to putting the tile of a slot
 * on a square. A slot is a tile's index in the rack as dealt, whatever order it is shown in.
 */

import { computed, signal } from '@preact/signals';
import { Refusal } from '@webclient/api/http';
import { coordOf, EMPTY, laidBy, squaresFrom, type Laid, type Start } from '../rules/board';
import { badMove, orRefusal, readEntry } from '../rules/notation';
import { lay, type Position } from '../rules/position';
import { BLANK, isBlank } from '../rules/tiles';
import type { Move } from '../wire';
import { advanced, tapped } from './cursor';
import { wordOf } from './reading';

interface Placing {
  slot: number;
  square: number;
  /** Lower case if the player chose a blank. A blank under a capital only stands in for it. */
  letter: string;
}

export class Draft {
  readonly order = signal<number[]>([]);
  readonly placings = signal<Placing[]>([]);
  readonly cursor = signal<Start | null>(null);
  /** The slot that was tapped, and waits for a square. */
  readonly held = signal<number | null>(null);
  /** A blank that waits for its letter. */
  readonly unnamed = signal<Omit<Placing, 'letter'> | null>(null);
  /** Word and square, as typed. While it is not empty, the tiles only follow it. */
  readonly entry = signal('');
  /** Why the last key laid nothing. */
  readonly slip = signal<Refusal | null>(null);

  /** The move as it stands, or why it is none; null while nothing is laid. */
  readonly reading = computed(() => orRefusal(() => this.read()));

  readonly letters = computed((): Laid => {
    const move = this.reading.value;
    if (move && !(move instanceof Refusal)) {
      return laidBy(this.position.board, move.coord, move.word);
    }
    const shown = ({ slot, letter }: Placing) =>
      this.position.rack[slot] === BLANK ? letter.toLowerCase() : letter;
    return new Map(this.placings.value.map((placing) => [placing.square, shown(placing)]));
  });

  constructor(readonly position: Position) {
    this.order.value = [...position.rack].map((_, slot) => slot);
  }

  isLaid(slot: number): boolean {
    return this.placings.value.some((placing) => placing.slot === slot);
  }

  slotOn(square: number): number | undefined {
    return this.placings.value.find((placing) => placing.square === square)?.slot;
  }

  tapSlot(slot: number): void {
    const square = this.nextFree();
    if (square === undefined) this.held.value = this.held.value === slot ? null : slot;
    else this.putAndAdvance(slot, square);
  }

  tapSquare(square: number): void {
    const [held, lying] = [this.held.value, this.slotOn(square)];
    if (held !== null) this.put(held, square);
    else if (lying !== undefined && !this.entry.value) this.takeBack(lying);
    else this.point(tapped(this.cursor.value, square));
  }

  /** A word typed with no square follows the cursor. */
  point(cursor: Start | null): void {
    this.cursor.value = cursor;
    if (this.entry.value) this.enter(this.entry.value);
  }

  /** A tile of the player's that lay there goes back to the rack. */
  put(slot: number, square: number, letter?: string): void {
    if (this.position.board[square] !== EMPTY) return;
    const placings = this.placings.value;
    const tile = this.position.rack[slot];
    letter ??= placings.find((placing) => placing.slot === slot)?.letter ?? tile;
    if (letter === BLANK) {
      this.unnamed.value = { slot, square };
      return;
    }
    const others = placings.filter((it) => it.slot !== slot && it.square !== square);
    this.settle([...others, { slot, square, letter }]);
  }

  nameBlank(letter: string): void {
    const blank = this.unnamed.value;
    if (!blank) return;
    const move = blank.square === this.nextFree() ? 'putAndAdvance' : 'put';
    this[move](blank.slot, blank.square, letter.toLowerCase());
  }

  /** The letters on the board may be typed with the rest of the word, or left out. */
  type(key: string): void {
    const [cursor, square] = [this.cursor.value, this.nextFree()];
    if (cursor && this.position.board[cursor.square].toUpperCase() === key) {
      this.cursor.value = advanced(cursor);
    } else if (square !== undefined) {
      const slot = this.freeSlot(key, this.placings.value);
      if (slot === undefined) this.slip.value = badMove('not_on_rack', { tiles: key });
      else this.putAndAdvance(slot, square, key);
    }
  }

  enter(text: string): void {
    this.entry.value = text;
    const move = this.reading.value;
    const answer = move instanceof Refusal ? orRefusal(() => this.entered()) : move;
    const placed = text.trim() && !(answer instanceof Refusal) && answer?.coord;
    this.settle(placed ? this.placingsOf(laidBy(this.position.board, placed, answer.word)) : []);
    this.entry.value = text;
  }

  show({ coord, word }: Move): void {
    this.settle(this.placingsOf(laidBy(this.position.board, coord, word)));
  }

  takeBack(slot: number): void {
    this.settle(this.placings.value.filter((placing) => placing.slot !== slot));
  }

  takeBackLast(): void {
    const [last, cursor] = [this.placings.value.at(-1), this.cursor.value];
    if (!last) return;
    this.takeBack(last.slot);
    if (cursor) this.cursor.value = { ...cursor, square: last.square };
  }

  clear(): void {
    this.settle([]);
    this.cursor.value = null;
  }

  /** Puts a tile on the rack, where another one is. */
  rearrange(slot: number, onto: number): void {
    const order = this.order.value;
    this.order.value = order.filter((it) => it !== slot).toSpliced(order.indexOf(onto), 0, slot);
    if (this.isLaid(slot)) this.takeBack(slot);
  }

  arrange(keyOf: (tile: string) => number): void {
    const keys = [...this.position.rack].map(keyOf);
    this.order.value = this.order.value.toSorted((one, other) => keys[one] - keys[other]);
  }

  private read(): Move | null {
    const { position } = this;
    const placings = this.placings.value;
    if (!this.entry.value.trim() && !placings.length) return null;
    const { word, coord } = this.entry.value.trim()
      ? this.entered()
      : wordOf(position.board, new Map(placings.map(({ square, letter }) => [square, letter])));
    return lay(position, word, coord);
  }

  private entered(): { word: string; coord?: string } {
    const cursor = this.cursor.value;
    return { coord: cursor ? coordOf(cursor) : undefined, ...readEntry(this.entry.value) };
  }

  private nextFree(): number | undefined {
    const cursor = this.cursor.value;
    const isFree = (square: number) =>
      this.position.board[square] === EMPTY && this.slotOn(square) === undefined;
    return cursor ? squaresFrom(cursor).find(isFree) : undefined;
  }

  private putAndAdvance(slot: number, square: number, letter?: string): void {
    const cursor = this.cursor.value;
    this.put(slot, square, letter);
    if (cursor && this.isLaid(slot)) this.cursor.value = advanced({ ...cursor, square });
  }

  /** The letter's own tile if there is one left, or else a blank. */
  private freeSlot(letter: string, placings: Placing[]): number | undefined {
    const free = this.order.value.filter((slot) => placings.every((it) => it.slot !== slot));
    const find = (tile: string) => free.find((slot) => this.position.rack[slot] === tile);
    return (isBlank(letter) ? undefined : find(letter)) ?? find(BLANK);
  }

  private placingsOf(letters: Laid): Placing[] {
    const placings: Placing[] = [];
    for (const [square, letter] of letters) {
      const slot = this.freeSlot(letter, placings);
      if (slot !== undefined) placings.push({ slot, square, letter });
    }
    return placings;
  }

  /** A blank that only stood in gives way as soon as the real tile is back on the rack. */
  private settle(placings: Placing[]): void {
    const settled = [...placings];
    placings.forEach((placing, index) => {
      if (this.position.rack[placing.slot] !== BLANK || isBlank(placing.letter)) return;
      const slot = this.freeSlot(placing.letter, settled.toSpliced(index, 1));
      settled[index] = { ...placing, slot: slot ?? placing.slot };
    });
    this.placings.value = settled;
    this.entry.value = '';
    this.held.value = this.unnamed.value = this.slip.value = null;
  }
}
