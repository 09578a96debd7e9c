/**
 * The lines that a corrector has typed, taken in order while they type on.
 *
 * An entry that cannot be taken as it is gets held with its trouble, and the next one goes ahead.
 * What the page can see for itself is held without asking the server, which checks it all again.
 */

import { computed, signal } from '@preact/signals';
import { reasonOf } from '@webclient/api/http';
import { playSound, type Sound } from '@webclient/shell/sound';
import type { ServedGame } from '../../../play/servedGame';
import { courseOf } from '../../../play/stocks';
import { positionOf, stocksOf } from '../../../rules/stock';
import { addPlayer } from '../../roster/addPlayer';
import type { Act, Mark, WrittenSlip } from '../../wire';
import { footingOf, Held, isUnsettled, type Entry, type Trouble } from './entry';
import { Finder } from './finder';
import { isBare, type SlipLine } from './line';
import { holdsSlip, Marks, needsALook, slipOf } from './marks';
import { Sender } from './sender';
import { amended, isZero, settle } from './settling';

const MOST_SETTLED = 200;
const BUZZ: Sound = [0.4, 0, 140, 0.005, 0.12, 0.1, 2];

type SlipAct = Extract<Act, { type: 'record' | 'retract' }>;

const spelt = (mark?: Mark): string => JSON.stringify(mark?.by && slipOf(mark)) ?? '';

export class SlipQueue {
  readonly entries = signal<Entry[]>([]);
  readonly unsettled = computed(() => this.entries.value.filter(isUnsettled).length);
  readonly marks: Marks;
  readonly sender: Sender;
  private readonly seats = computed(
    () => new Set(this.game.view.value.standings.map(({ table }) => table)),
  );
  private finders = { course: '', all: [] as Finder[] };
  private made = 0;
  private isWorking = false;

  constructor(readonly game: ServedGame) {
    this.marks = new Marks(game);
    this.sender = new Sender(game);
  }

  readonly isSeated = (table: number): boolean => this.seats.value.has(table);

  /** None for a move whose word is not placed. */
  finderOf(move: number): Finder | undefined {
    const view = this.game.view.peek();
    if (this.finders.course !== courseOf(view)) {
      const stocks = stocksOf(view.lexicon.language, view.options.formula, view.turns);
      const all = view.turns.map(
        (turn, at) =>
          new Finder(positionOf(stocks[at], turn.rack), turn, () => this.game.view.peek()),
      );
      this.finders = { course: courseOf(view), all };
    }
    return this.finders.all[move - 1];
  }

  /** The tables that have no slip for a move, and none among the entries either. */
  missing(move: number): number[] {
    const served = this.game.view.value.missing[move - 1] ?? [];
    const read = this.marks.all(move)?.filter(([, mark]) => mark.absence === 'missing');
    const typed = this.entries.value.filter((it) => it.move === move && isUnsettled(it));
    const taken = new Set(typed.flatMap(({ tables }) => tables));
    return (read?.map(([table]) => table) ?? served).filter((table) => !taken.has(table));
  }

  add(entry: Omit<Entry, 'id' | 'state' | 'footing'>): void {
    const entries = this.entries.peek();
    const footing = footingOf(this.game.view.peek(), entry.move);
    const kept = entries.filter((it, at) => isUnsettled(it) || at > entries.length - MOST_SETTLED);
    this.entries.value = [...kept, { ...entry, footing, id: ++this.made, state: 'waiting' }];
    void this.work();
  }

  /** Sends a held entry on its way again. It becomes the latest, which is the one to undo. */
  resume(entry: Entry, changes: Partial<Entry> = {}): void {
    // The second half of a double click finds it gone.
    if (!this.entries.peek().includes(entry)) return;
    this.drop(entry);
    const resumed: Entry = { ...entry, ...changes, state: 'waiting', trouble: undefined };
    this.entries.value = [...this.entries.peek(), resumed];
    void this.work();
  }

  /** For the move as it stands now. What was picked or settled for another rack does not hold. */
  retake(entry: Entry): void {
    const { move, line } = entry;
    const footing = footingOf(this.game.view.peek(), move);
    const isSame = !entry.footing || footing?.position === entry.footing.position;
    if (!footing) this.resume(entry);
    else if (!line || (isSame && !line.gives)) this.resume(entry, { footing });
    else if (isZero(line.copied)) this.resume(entry, { footing, replaces: false });
    else this.resume(entry, { footing, task: { type: 'read', line }, replaces: false });
  }

  drop({ id }: Entry): void {
    this.entries.value = this.entries.peek().filter((each) => each.id !== id);
  }

  /** What an undo would take back: the latest entry before it that still stands. */
  undoable(undo?: Entry): Entry | undefined {
    const entries = this.entries.value;
    return entries
      .slice(0, undo && entries.findIndex(({ id }) => id === undo.id))
      .findLast(({ task, state }) => task.type !== 'undo' && state !== 'undone');
  }

  private update({ id }: Entry, changes: Partial<Entry>): void {
    this.entries.value = this.entries
      .peek()
      .map((it) => (it.id === id ? { ...it, ...changes } : it));
  }

  private async work(): Promise<void> {
    if (this.isWorking) return;
    this.isWorking = true;
    for (let entry; (entry = this.entries.peek().find(({ state }) => state === 'waiting'));) {
      try {
        await this.take(entry);
      } catch (error) {
        const trouble = error instanceof Held ? error.trouble : { kind: 'refused' as const, error };
        this.update(entry, { state: 'held', trouble });
        playSound(BUZZ);
      }
    }
    this.isWorking = false;
  }

  /** It either settles the entry, or leaves it waiting with a simpler task, or throws. */
  private async take(entry: Entry): Promise<void> {
    const { task, move, tables } = entry;
    if (task.type === 'undo') return this.undo(entry);
    if (task.type === 'accept') {
      await this.sender.send({ type: 'rule_word', word: task.word, valid: true });
      await this.reread(entry);
      return this.drop(entry);
    }
    if (task.type === 'read' && task.line.fault) throw new Held({ kind: task.line.fault });
    this.checkFooting(entry);
    if (task.type === 'read') return this.read(entry, task.line, task.pick);
    if (task.type === 'record') return this.record(entry, task.slip);
    await this.reread(entry);
    await this.enter(entry, { type: 'retract', move, table: tables[0] });
  }

  /** A take-back gives a move's number to another rack, board or top. */
  private checkFooting({ move, footing, line, state }: Entry): void {
    const now = footingOf(this.game.view.peek(), move);
    if (!now || now.position !== footing?.position) throw new Held({ kind: 'other_rack' });
    const awaitsTop = state === 'waiting' && line?.gives === 'top';
    if (awaitsTop && now.top !== footing.top) throw new Held({ kind: 'other_top' });
  }

  /** A request that is held up on its way is past checking here, so it names its rack. */
  private async send(entry: Entry, act: SlipAct): Promise<void> {
    try {
      await this.sender.send({ ...act, rack: entry.footing?.rack }, () => this.checkFooting(entry));
    } catch (error) {
      throw reasonOf(error) === 'other_rack' ? new Held({ kind: 'other_rack' }) : error;
    }
  }

  private reread({ move, tables }: Entry): Promise<void> {
    return this.sender.persist(() => this.marks.read(move, tables));
  }

  private async read(entry: Entry, line: SlipLine, pick?: number): Promise<void> {
    const [finder, turn] = [this.finderOf(entry.move), this.game.view.peek().turns[entry.move - 1]];
    if (!finder || isBare(line)) return this.amend(entry, line);
    const slip = await this.sender.persist(() => settle(line, pick, finder, turn.placed));
    this.update(entry, { task: { type: 'record', slip } });
  }

  /** A line with only sanctions is about the slip that is there. */
  private async amend(entry: Entry, { sanctions }: SlipLine): Promise<void> {
    if (!Object.keys(sanctions).length || entry.tables[1]) throw new Held({ kind: 'nothing' });
    await this.reread(entry);
    const mark = this.marks.of(entry.move, entry.tables[0]);
    if (!mark?.by) throw new Held({ kind: 'no_slip_yet' });
    const slip = amended(mark, sanctions);
    this.update(entry, { task: { type: 'record', slip }, replaces: true });
  }

  private async record(entry: Entry, slip: WrittenSlip): Promise<void> {
    const { move, tables, replaces, newcomer, isRest } = entry;
    const unknown = tables.filter((table) => !this.isSeated(table));
    if (unknown.length && newcomer === undefined) {
      return this.holdPart(entry, unknown, { kind: 'unknown' });
    }
    for (const table of unknown) await addPlayer(this.game, { table, name: newcomer }, move);

    const filled = () => tables.filter((table) => holdsSlip(this.marks.of(move, table)));
    if (replaces || isRest || filled().length || !this.marks.all(move)) await this.reread(entry);
    if (!tables.length) return this.drop(entry);
    if (!replaces && filled().length) {
      const open = tables.filter((table) => !filled().includes(table));
      if (isRest) return this.update(entry, { tables: open });
      return this.holdPart(entry, filled(), { kind: 'twice' });
    }
    try {
      await this.enter(entry, {
        type: 'record',
        move,
        tables,
        ...slip,
        replaces: replaces || undefined,
      });
    } catch (error) {
      // Another corrector was quicker. The entry is taken again, with their slip in sight.
      if (reasonOf(error) !== 'two_slips') throw error;
      await this.reread(entry);
      if (!filled().length) throw error;
    }
  }

  /** The entry's other tables go ahead. */
  private holdPart(entry: Entry, tables: number[], trouble: Trouble): void {
    const others = entry.tables.filter((table) => !tables.includes(table));
    if (!others.length) throw new Held(trouble);
    const typed = entry.typed.replace(/^[\d\s.,;-]+(?=(\D\d*)*[*µ/:]$)/, tables.join(' '));
    const part: Entry = { ...entry, id: ++this.made, tables, typed, state: 'held', trouble };
    this.entries.value = this.entries
      .peek()
      .flatMap((each) => (each.id === entry.id ? [part, { ...each, tables: others }] : each));
    playSound(BUZZ);
  }

  private async enter(entry: Entry, act: SlipAct): Promise<void> {
    const markOf = (table: number) => this.marks.of(entry.move, table);
    const before = entry.tables.map(markOf);
    await this.send(entry, act);
    await this.reread(entry);
    const changes = entry.tables.map((table, at) => ({
      table,
      before: before[at],
      after: markOf(table),
    }));
    this.update(entry, { state: 'done', changes });
    if (changes.some(({ after }) => needsALook(after))) playSound(BUZZ);
  }

  private async undo(entry: Entry): Promise<void> {
    const target = this.undoable(entry);
    if (!target) throw new Held({ kind: 'no_undo' });
    const { move, changes = [] } = target;
    if (changes.length) {
      this.checkFooting(target);
      await this.reread(target);
    }
    const now = (table: number) => spelt(this.marks.of(move, table));
    const left = changes.filter(({ table, before }) => now(table) !== spelt(before));
    if (left.some(({ table, after }) => now(table) !== spelt(after))) {
      throw new Held({ kind: 'changed' });
    }
    for (const { table, before } of left) {
      await this.send(
        target,
        before?.by
          ? { type: 'record', move, tables: [table], ...slipOf(before), replaces: true }
          : { type: 'retract', move, table },
      );
    }
    if (left.length) await this.reread(target);
    this.drop(entry);
    this.update(target, { state: 'undone', trouble: undefined });
  }
}
