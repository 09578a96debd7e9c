/** Holds each ruling of a host or a corrector against the command that caused it. */

import type { Step } from '@webclient/api/exportFile';
import { Refusal } from '@webclient/api/http';
import { insist } from '@webclient/audit/check';
import { orRefusal } from '../rules/notation';
import { lay, wordsFormed } from '../rules/position';
import { keptClaim, readSlip } from '../rules/slips';
import { positionOf, staying } from '../rules/stock';
import type { Move } from '../wire';
import { absenceOf, hasSlip, type Book } from './book';
import type { Event, Logged, Ruling } from './events';
import type { Story } from './story';

type Of<Type> = Extract<Ruling, { type: Type }>;

/** For these acts, the event has just the command's own values. */
const ECHOES: Record<string, string> = {
  allow_aids: 'aids_ruled',
  attend: 'attended',
  unseat: 'unseated',
  renumber: 'renumbered',
  appoint: 'appointed',
  dismiss: 'dismissed',
  retract: 'slip_retracted',
  rule_word: 'word_ruled',
};
const EFFECTS: Record<string, string> = {
  ...ECHOES,
  seat: 'seated',
  record: 'slip_recorded',
  finish: 'ranked',
};
const RULINGS = [...Object.values(EFFECTS), 'word_placed', 'word_taken_back', 'rack_taken_back'];
const ACTS = [...Object.keys(EFFECTS), 'place', 'take_back'];
const FOR_CORRECTORS = ['record', 'retract', 'seat', 'attend'];

export const said = (move: Move | Refusal | null | undefined) =>
  move instanceof Refusal ? move.message : move && `${move.word} ${move.coord} ${move.score}`;

const inOrder = (tables: number[] = []) => [...new Set(tables)].sort((one, other) => one - other);

export class RulingCheck {
  private host: string | null = null;
  private readonly correctors = new Set<string>();
  private actor: string | null = null;
  private command: Logged = { type: '' };

  constructor(private readonly story: Story) {}

  /** An act must have its rulings, from someone who may make them, and nothing else has any. */
  begin([, actor, logged, events]: Step): void {
    const command: Logged = logged;
    [this.actor, this.command] = [actor, command];
    const found = events.map(({ type }) => type).filter((type) => RULINGS.includes(type));
    const seats = ['open', 'join'].includes(command.type) && found.join() === 'seated';
    if (!seats) insist('decision', this.rulingsDue(), found);
    if (!ACTS.includes(command.type)) return;
    const corrects = FOR_CORRECTORS.includes(command.type) && this.correctors.has(actor ?? '');
    if (!corrects) insist('official', this.host, actor);
    if (['place', 'take_back'].includes(command.type)) {
      insist(
        'decision',
        { move: this.story.placed + Number(this.story.isOpen) },
        { move: command.move },
      );
    }
  }

  /** Before the story takes the event. */
  take(event: Event): void {
    const { command, story } = this;
    if (ECHOES[command.type] === event.type) {
      // A `retract` may name its rack, which is only a guard.
      insist('decision', { ...command, type: event.type, rack: undefined }, event);
    }
    if (event.type === 'game_opened') this.host = event.host;
    else if (event.type === 'appointed') this.correctors.add(event.player);
    else if (event.type === 'dismissed') this.correctors.delete(event.player);
    else if (event.type === 'word_placed') this.checkWord(event);
    else if (story.book && event.type === 'seated') this.checkSeats(story.book, event);
    else if (story.book && event.type === 'slip_recorded') this.checkSlip(story.book, event);
    else if (story.book && event.type === 'ranked') this.checkStandings(story.book, event);
  }

  private rulingsDue(): string[] {
    const { type, what } = this.command;
    if (type === 'take_back') return [`${what}_taken_back`];
    if (type === 'place') return [...(this.story.isOpen ? [] : ['word_taken_back']), 'word_placed'];
    return ACTS.includes(type) ? [EFFECTS[type]] : [];
  }

  private checkWord({ move, stays }: Of<'word_placed'>): void {
    const { stocks, turns, placed, book, isSet } = this.story;
    const [stock, turn, { word, coord }] = [stocks[placed], turns[placed], this.command];
    const laid = orRefusal(() => lay(positionOf(stock, turn.rack), word ?? '', coord ?? ''));
    insist('move_score', said(laid), said(move));
    insist('top', staying(stock, turn.rack, move), stays);
    if (isSet) insist('top', said(turn.placed), said(move));
    else if (!book) insist('top', turn.top, move.score);
  }

  private checkSeats({ seats, positions }: Book, event: Of<'seated'>): void {
    const { type, tables, first } = this.command;
    const due =
      type === 'seat' ? { tables: inOrder(tables), player: null } : { player: this.actor };
    insist('decision', { ...event, ...due, first: first ?? positions.length + 1 }, event);
    insist('decision', { taken: [] }, { taken: event.tables.filter((table) => seats.has(table)) });
  }

  private checkSlip(book: Book, { move: number, tables, slip }: Of<'slip_recorded'>): void {
    const { command, story } = this;
    const { word, coord, claimed, zero, warning, penalty } = command;
    insist(
      'slip',
      { move: command.move, tables: inOrder(command.tables) },
      { move: number, tables },
    );
    insist('slip', { move: Math.min(number, story.placed) }, { move: number });
    const isOpen = (table: number) =>
      book.seats.has(table) && (command.replaces || !hasSlip(book.seat(table), number));
    insist('slip', { tables: tables.filter(isOpen) }, { tables });

    const [position, { top, tops }] = [book.positions[number - 1], story.turns[number - 1]];
    const read = (word: string) =>
      zero
        ? coord && { word, coord, score: 0 }
        : orRefusal(() => readSlip(position, { word, coord, claimed }, book.settings));
    insist('slip', { move: said((word && read(word)) || null) }, { move: said(slip.move) });
    const laid = zero ? null : slip.move;
    const formed = laid ? wordsFormed(position.board, laid) : [];
    const claim = laid ? keptClaim(position, laid, claimed, book.settings) : claimed;
    const unknown = slip.unknown.filter((each) => formed.includes(each));
    insist('slip', { move: slip.move, unknown, claimed: claim, zero, warning, penalty }, slip);
    if (!word && !zero) {
      const most = Math.max(top, tops[0].score);
      insist('slip', { claimed: Math.min(claimed ?? 0, most) }, { claimed });
    }
  }

  private checkStandings({ seats }: Book, { standings }: Of<'ranked'>): void {
    const moves = Array.from({ length: this.story.placed }, (_, index) => index + 1);
    const missing = [...seats.values()].flatMap((seat) =>
      moves.filter((move) => !seat.slips.has(move) && absenceOf(seat, move) === 'missing'),
    );
    insist('decision', { missing: missing.length }, { missing: this.command.missing });
    const named = ([table, rank, total]: number[]) => ({ table, rank, total });
    const due = this.story.standings.map(({ table, rank, total }) => ({ table, rank, total }));
    insist('totals', due, standings.map(named));
  }
}
