import { signal } from '@preact/signals';
import { sendCommand } from '../api/games';
import { Refusal } from '../api/http';
import { ServerTime } from '../api/serverTime';
import type { ServerMessage } from '../api/socket';
import type { GameAnswer, Tagged } from '../api/types';
import type { Follower } from '../shell/useConnection';
import type { View } from './view';

export type Shown = Omit<GameAnswer<View>, 'game_id'>;

/** A match as the server last showed it, over the socket or in an answer, and the move under way. */
export class LiveMatch implements Follower<View, never> {
  readonly wanted = [];
  readonly shown = signal<Shown | null>(null);
  readonly stale = signal(true);
  /** Why the latest command failed. It is dropped once the match has moved on. */
  readonly problem = signal<unknown>(null);
  readonly time = new ServerTime(() => performance.now());
  /** The number of the move that has been sent and not answered. */
  readonly sending = signal<number | null>(null);

  constructor(private readonly gameId: string) {}

  get canMove(): boolean {
    const view = this.shown.value?.view;
    return (
      !this.stale.value &&
      view?.status === 'playing' &&
      view.seat !== null &&
      view.seat === view.to_move
    );
  }

  receive(message: ServerMessage<View, never>): void {
    if (message.type === 'stale') this.freeze();
    else if (message.type === 'confirmed') this.time.observe(message.time);
    else if (message.type === 'snapshot') {
      if (this.stale.peek()) this.time.reset(message.time);
      else this.time.observe(message.time);
      // Over a new connection even an older one is the truth: the server may have been restored.
      this.show(message, this.stale.peek());
      this.stale.value = false;
    }
  }

  freeze(): void {
    this.stale.value = true;
  }

  /** Sends one move for each turn, however often it is asked to. */
  async play(move: Tagged): Promise<void> {
    const number = this.shown.peek()?.view.moves ?? null;
    if (!this.canMove || this.sending.peek() === number) return;
    this.sending.value = number;
    const error = await this.send(move);
    if (this.sending.peek() === number) this.sending.value = null;
    // A move whose answer was lost may have landed all the same.
    if (this.shown.peek()?.view.moves === number) this.problem.value = error;
  }

  async resign(): Promise<void> {
    this.problem.value = await this.send({ type: 'leave' });
  }

  /** Returns the refusal, unless it is only that the match has just ended. */
  private async send(command: Tagged): Promise<unknown> {
    this.problem.value = null;
    try {
      this.show(await sendCommand<View>(this.gameId, command));
      return null;
    } catch (error) {
      return error instanceof Refusal && error.code === 'game_over' ? null : error;
    }
  }

  /** Answers and snapshots can overtake each other. */
  private show(next: Shown, evenIfOlder = false): void {
    const version = this.shown.peek()?.version ?? 0;
    if (next.version < version && !evenIfOlder) return;
    if (next.version !== version) this.problem.value = null;
    this.shown.value = next;
  }
}
