/** What a log tells of a game, event by event. What was taken back leaves no trace in it. */

import { newStock, play, positionOf, type Stock } from '../rules/stock';
import { formulaOf, type Move, type Result, type Turn } from '../wire';
import { Book } from './book';
import type { Event } from './events';
import { standingsOf, type Line } from './marking';

export class Story {
  /** Before each turn that was dealt, and after the last. */
  stocks: Stock[] = [newStock('fr', 'normal')];
  readonly turns: Turn[] = [];
  /** For each move whose time is up, by player. At an arbitrated table, the marks count instead. */
  readonly results: Record<string, Result>[] = [];
  /** How many words are on the board. */
  placed = 0;
  /** Whether the next turn's rack is on show. */
  isOpen = false;
  /** Whether a number or a sheet has set every word in advance. */
  isSet = false;
  book: Book | null = null;

  static of(events: Event[]): Story {
    const story = new Story();
    for (const event of events) story.take(event);
    return story;
  }

  /** Empty unless the table is arbitrated. */
  get standings(): Line[] {
    const tops = this.turns.slice(0, this.placed).map(({ top }) => top);
    return this.book ? standingsOf(this.book, tops) : [];
  }

  deal(turn: Turn): void {
    this.stocks.push(play(this.stocks[this.turns.length], turn));
    this.turns.push(turn);
  }

  take(event: Event): void {
    switch (event.type) {
      case 'game_opened': {
        const { number, formula, sheet, arbitration } = event.options;
        const played = number ? formulaOf(number) : (formula ?? 'normal');
        this.stocks = [newStock(event.lexicon.language, played)];
        this.isSet = !!(number || sheet);
        this.book = arbitration ? new Book(arbitration) : null;
        return;
      }
      case 'dealt':
        return event.turns.forEach((turn) => this.deal(turn));
      case 'move_opened':
        this.isOpen = true;
        return;
      case 'move_closed':
        return this.close(event.results);
      case 'word_placed':
        return this.place(event.move, event.stays);
      case 'word_taken_back':
        this.undeal();
        this.placed--;
        this.isOpen = true;
        return;
      case 'rack_taken_back':
        this.undeal();
        if (this.results.splice(this.placed).length) this.book?.forgetLastMove();
        this.isOpen = false;
        return;
      default:
        this.book?.take(event);
    }
  }

  private close(results: Record<string, Result>): void {
    const { stocks, turns, placed, book } = this;
    this.results.push(results);
    if (book) return book.closeMove(positionOf(stocks[placed], turns[placed].rack), results);
    this.placed++;
    this.isOpen = false;
  }

  /** An arbiter's word is the move's top, whatever it scores. */
  private place(placed: Move, stays: string): void {
    const index = this.placed++;
    const dealt = this.turns[index];
    this.turns[index] = { ...dealt, placed, stays, top: this.book ? placed.score : dealt.top };
    this.stocks[index + 1] = play(this.stocks[index], this.turns[index]);
    this.isOpen = false;
  }

  /** Racks that were dealt past the last word no longer follow, unless the words are set. */
  private undeal(): void {
    if (this.isSet) return;
    this.turns.splice(this.placed);
    this.stocks.splice(this.placed + 1);
  }
}
