/** A game that the server runs. Its view comes over the socket, and with each command's answer. */

import { signal, type Signal } from '@preact/signals';
import { fetchGame, sendCommand } from '@webclient/api/games';
import { ServerTime } from '@webclient/api/serverTime';
import type { ServerMessage } from '@webclient/api/socket';
import type { GameAnswer } from '@webclient/api/types';
import type { Dictionary } from '../aids/dictionary';
import { dictionaryAtHand } from '../offline/atHand';
import type { Command, Own, View } from '../wire';
import type { Sitting } from './sitting';

export interface Relayed {
  type: string;
  player?: string;
}

export class ServedGame implements Sitting {
  /** It holds nothing before the first snapshot, and nothing is drawn until then. */
  readonly view = signal<View>() as Signal<View>;
  readonly stale = signal(true);
  readonly wanted = [];
  // The wall clock, unlike the page's own, goes on while a phone sleeps.
  private readonly time = new ServerTime(() => Date.now());
  private version = 0;
  /** Of `you`, which an answer can bring by itself. */
  private ownVersion = 0;
  /** When the move opened that the socket's events are about. Answers can be ahead of it. */
  private watched: number | null = null;

  constructor(
    readonly gameId: string,
    readonly me: string,
  ) {}

  get dictionary(): Dictionary {
    return dictionaryAtHand(this.view.peek().lexicon.name);
  }

  now(): number {
    return this.time.now();
  }

  async send(command: Command): Promise<void> {
    const isAnswer = command.type === 'prepare' || command.type === 'validate';
    // Taken for typed text, a word such as Ja would lose its blank.
    const sending = { verbatim: 'word' in command || undefined };
    if (!isAnswer || !this.view.peek().options.table || this.stale.peek()) {
      return this.take(await sendCommand<View>(this.gameId, command, sending));
    }
    // A table's whole view is large, and the socket brings the rest of it.
    const { version, view } = await sendCommand<Pick<View, 'you'>>(this.gameId, command, {
      ...sending,
      only: 'you',
    });
    if (version <= Math.max(this.version, this.ownVersion)) return;
    const shown = this.view.peek();
    const hasClosed = command.type === 'validate' && !view.you?.validated;
    if (!hasClosed && view.you?.results.length === shown.turns.length) {
      this.ownVersion = version;
      this.view.value = { ...shown, you: view.you, answered: this.answeredWith(shown, view.you) };
    } else {
      // The move has closed. If this fails, the command stands, and the socket will say so.
      await fetchGame<View>(this.gameId).then(
        (answer) => this.take(answer),
        () => undefined,
      );
    }
  }

  private answeredWith({ answered }: View, you: Own): string[] {
    return you.validated ? [...new Set([...answered, this.me])] : answered;
  }

  /** The answer to a command, unless the view is already newer. */
  take({ version, view }: GameAnswer<View>): void {
    if (version > this.version) this.adopt(version, view);
  }

  receive(message: ServerMessage<View, Relayed>): void {
    if (message.type === 'snapshot') {
      if (this.stale.peek()) {
        this.time.reset(message.time);
        this.ownVersion = Math.min(this.ownVersion, message.version);
      }
      // An answer can overtake the snapshot of an earlier command.
      if (this.stale.peek() || message.version >= this.version) {
        this.adopt(message.version, message.view);
      }
      this.watched = message.view.opened;
      this.stale.value = false;
    } else if (message.type === 'events') message.events.forEach((event) => this.hear(event));
    else if (message.type === 'stale') this.freeze();
    if ('time' in message) this.time.observe(message.time);
  }

  freeze(): void {
    this.stale.value = true;
  }

  private adopt(version: number, view: View): void {
    const before = this.view.peek() as View | undefined;
    // A rack that is taken back gives way to another with the same number.
    const sameMove =
      view.status === 'thinking' && before?.move === view.move && before.opened === view.opened;
    const heard = sameMove && !this.stale.peek() ? before.answered : [];
    const you = sameMove && version < this.ownVersion ? before.you : view.you;
    this.version = version;
    this.view.value = { ...view, you, answered: [...new Set([...heard, ...view.answered])] };
  }

  private hear({ type, player }: Relayed): void {
    const view = this.view.peek();
    if (type !== 'answered' || !player || view.opened !== this.watched) return;
    // The player may have validated on another device.
    const you = view.you && player === this.me ? { ...view.you, validated: true } : view.you;
    this.view.value = { ...view, you, answered: [...new Set([...view.answered, player])] };
  }
}
