/** A numbered game that this browser referees by itself, from its downloaded turns. */

import { computed, signal, type Signal } from '@preact/signals';
import { Refusal } from '@webclient/api/http';
import type { Sitting } from '../play/sitting';
import { rowsOf } from '../rules/board';
import { badMove } from '../rules/notation';
import { lay, wordsFormed } from '../rules/position';
import { topsOf } from '../rules/results';
import { positionOf, stocksOf, type Stock } from '../rules/stock';
import type { Command, Move, NumberedGame, View } from '../wire';
import type { Progress } from './kept';
import type { WordList } from './wordList';

const ME = 'you';
const NO_ARBITER = {
  rules: 1,
  aids: true,
  unplaced: null,
  choices: [],
  played_out: false,
  missing: [],
  rulings: {},
  correctors: [],
  volunteers: [],
};

export const openedAt = (since: number): Progress['open'] => ({
  since,
  prepared: null,
  tried: null,
});

const deadlineOf = ({ open, seconds }: Progress): number | null =>
  open && seconds && open.since + 1000 * seconds;

const closed = (progress: Progress): Progress => ({
  ...progress,
  answers: [...progress.answers, progress.open?.prepared ?? null],
  open: null,
});

/** Takes a step from the progress as it is stored, which another tab may have advanced. */
export type Change = (step: (stored: Progress) => Progress) => Promise<Progress>;

export class OfflineGame implements Sitting {
  readonly gameId = null;
  readonly me = ME;
  readonly view = computed(() => this.describe(this.progress.value));
  private readonly progress: Signal<Progress>;
  private readonly stocks: Stock[];

  constructor(
    private readonly game: NumberedGame,
    progress: Progress,
    readonly dictionary: WordList,
    private readonly change: Change,
    readonly now: () => number = Date.now,
  ) {
    this.progress = signal(progress);
    this.stocks = stocksOf(game.lexicon.language, game.formula, game.turns);
  }

  async send(command: Command): Promise<void> {
    await this.callTime();
    this.follow(await this.change((stored) => this.decide(this.timed(stored), command)));
  }

  /** Closes the open move if its time is up. */
  async callTime(): Promise<void> {
    const shown = this.progress.value;
    if (this.timed(shown) !== shown) this.follow(await this.change((it) => this.timed(it)));
  }

  follow(stored: Progress): void {
    this.progress.value = stored;
  }

  private timed(progress: Progress): Progress {
    return this.now() >= (deadlineOf(progress) ?? Infinity) ? closed(progress) : progress;
  }

  private decide(progress: Progress, command: Command): Progress {
    const { open, answers } = progress;
    if (command.type === 'next' && answers.length < this.game.turns.length) {
      return { ...progress, open: open ?? openedAt(this.now()) };
    }
    const answering = command.type === 'prepare' || command.type === 'validate';
    if (!answering || !open || command.move !== answers.length + 1) {
      throw new Refusal('wrong_state', '', { reason: 'move_closed' });
    }
    const tried = command.word ? this.judge(answers.length, command.word, command.coord) : null;
    const better = tried && tried.score > (open.prepared?.score ?? -1);
    const after = {
      ...progress,
      open: { ...open, tried, prepared: better ? tried : open.prepared },
    };
    return command.type === 'validate' ? closed(after) : after;
  }

  private judge(index: number, word: string, coord?: string): Move {
    const stock = this.stocks[index];
    const move = lay(positionOf(stock, this.game.turns[index].rack), word, coord);
    const unknown = wordsFormed(stock.board, move).filter((it) => !this.dictionary.includes(it));
    if (!unknown.length) return move;
    const words = [...new Set(unknown)].join(' ');
    throw badMove('unknown_word', { words, lexicon: this.game.lexicon.name });
  }

  private describe(progress: Progress): View {
    const { number, formula, lexicon, turns: all } = this.game;
    const { answers, open, seconds, target } = progress;
    const turns = all.slice(0, answers.length);
    const turn = open && all[turns.length];
    const { board, unplayed } = this.stocks[turns.length];
    const pace = { competition: false, topping: false, table: false, arbitration: null };
    const results = answers.map((move) => {
      return { move, score: move?.score ?? 0, unknown: [], solo: false, ms: 0 };
    });
    const slip = { prepared: open?.prepared ?? null, tried: open?.tried ?? null };
    return {
      status: open ? 'thinking' : turns.length < all.length ? 'review' : 'finished',
      options: { formula, source: 'numbered', number, seconds, target, ...pace },
      lexicon,
      host: ME,
      board: rowsOf(board),
      unplayed,
      move: turns.length + (open ? 1 : 0),
      draw: turn && turn.draw,
      rack: turn && turn.rack,
      target: turn && target ? turn.top : null,
      opened: open && open.since,
      deadline: deadlineOf(progress),
      paused: null,
      no_move: null,
      turns,
      tops: topsOf(turns),
      standings: [],
      answered: [],
      you: {
        ...slip,
        validated: false,
        ranked: false,
        compared: false,
        aided: false,
        table: null,
        results,
      },
      quit: false,
      invitation: null,
      ...NO_ARBITER,
    };
  }
}
