/**
 * A tournament's bulletin, kept fresh for as long as any part of the page shows it.
 *
 * The whole comes over HTTP, and changes over a socket. Whenever something may have been missed,
 * HTTP is asked again. So a visitor who is refused a socket still follows, only more slowly.
 */

import { decode } from '@msgpack/msgpack';
import { effect, signal } from '@preact/signals';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { Refusal } from '../api/http';
import { ServerTime } from '../api/serverTime';
import { hangUp, openSocket, reconnectDelay, transmit } from '../api/socket';
import { you } from '../shell/session';
import type { Answer } from '../ui/Await';
import { fetchBulletin, pathOf, sendCommand } from './api';
import type { Bulletin, BulletinChange, Command } from './api';
import { withChange } from './changes';

const RECONNECT_DELAYS_MS = [300, 1000, 2000, 4000];
const QUIET_MS = 30_000;
const PATIENCE_MS = 8000;
/** One page gives way to the next without losing the socket. */
const LINGER_MS = 2000;
const LASTING_REFUSALS = ['not_found', 'invalid', 'forbidden', 'signed_out'];

const followed = new Map<string, LiveTournament>();

export class LiveTournament {
  readonly bulletin = signal<Bulletin | null>(null);
  /** Why the bulletin is missing or may be stale. */
  readonly error = signal<unknown>(null);
  private readonly clock = new ServerTime(Date.now);
  private socket: WebSocket | null = null;
  private timer = 0;
  private failures = 0;
  private holders = 0;
  private lingering = 0;
  private stopFollowing: (() => void) | null = null;
  private mending: Promise<unknown> | null = null;
  private newestHeard = 0;
  private commandsUnderWay = 0;
  private heldBack: BulletinChange[] = [];

  constructor(readonly id: string) {}

  /** The server's time. */
  now(): number {
    return this.clock.now();
  }

  /** For `Await`. */
  get answer(): Answer<Bulletin> {
    const value = this.bulletin.value;
    return { got: value && { value }, error: this.error.value, retry: () => void this.connect() };
  }

  /**
   * Resolves once the bulletin shows what the command did. A refusal also brings it up to date.
   * Changes wait for the answer, or a page would offer the next step while it still ignores clicks.
   */
  async command(command: Command): Promise<void> {
    this.commandsUnderWay++;
    try {
      const { revision } = await sendCommand(this.id, command);
      if (revision > (this.bulletin.peek()?.revision ?? 0)) await this.refresh();
    } catch (error) {
      void this.refresh();
      throw error;
    } finally {
      if (!--this.commandsUnderWay) this.heldBack.splice(0).forEach((each) => this.take(each));
    }
  }

  /** Never fails, and is false if the server gave no bulletin. */
  async refresh(): Promise<boolean> {
    try {
      const change = await fetchBulletin(this.id, this.bulletin.peek()?.revision);
      if (change.time) this.clock.reset(change.time);
      this.take(change);
      this.error.value = null;
      return true;
    } catch (error) {
      this.error.value = error;
      return false;
    }
  }

  /** Follows the tournament until the returned function is called, and others have let go too. */
  hold(): () => void {
    this.holders++;
    clearTimeout(this.lingering);
    this.stopFollowing ??= this.follow();
    return () => {
      if (--this.holders) return;
      this.lingering = setTimeout(() => {
        this.stopFollowing?.();
        this.stopFollowing = null;
      }, LINGER_MS);
    };
  }

  private follow(): () => void {
    const stop = new AbortController();
    const probe = () => document.hidden || this.probe();
    addEventListener('online', probe, stop);
    addEventListener('visibilitychange', probe, stop);
    // A private server shows it only to those who are signed in.
    const stopWatchingAccount = effect(() => {
      void you.value;
      if (this.error.peek()) void this.connect();
    });
    followed.set(this.id, this);
    queueMicrotask(() => void this.connect());
    return () => {
      stop.abort();
      stopWatchingAccount();
      this.hangUp();
      followed.delete(this.id);
    };
  }

  private async connect(): Promise<void> {
    this.hangUp();
    const reached = await this.refresh();
    if (!this.stopFollowing || this.socket) return;
    const error = this.error.peek();
    if (error instanceof Refusal && LASTING_REFUSALS.includes(error.code)) return;
    if (!reached) return this.lose();
    const after = this.bulletin.peek()?.revision ?? 0;
    const socket = (this.socket = openSocket(`${pathOf(this.id)}/live?after=${after}`));
    socket.onmessage = ({ data }: MessageEvent<ArrayBuffer>) =>
      this.receive(decode(data) as BulletinChange & { type: string });
    socket.onclose = () => this.lose();
    this.after(PATIENCE_MS, () => this.probe());
  }

  private receive({ type, ...change }: BulletinChange & { type: string }): void {
    if (type === 'stale') return this.lose();
    this.after(QUIET_MS, () => this.probe());
    if (type !== 'bulletin') return;
    this.failures = 0;
    this.take(change);
  }

  private take(change: BulletinChange): void {
    if (this.commandsUnderWay) return void this.heldBack.push(change);
    const next = withChange(this.bulletin.peek(), change);
    this.newestHeard = Math.max(this.newestHeard, change.revision);
    if (next) this.bulletin.value = next;
    else this.mending ??= this.mend().finally(() => (this.mending = null));
  }

  /** A change that came while the answer was on its way may be later than that answer. */
  private async mend(): Promise<void> {
    const reached = await this.refresh();
    if (!reached || this.newestHeard > (this.bulletin.peek()?.revision ?? 0)) this.lose();
  }

  /** A browser may take minutes to notice by itself that a connection is gone. */
  private probe(): void {
    if (!this.socket) return;
    if (transmit(this.socket, { type: 'ping', at: 0 })) this.after(PATIENCE_MS, () => this.lose());
    else this.lose();
  }

  private lose(): void {
    this.hangUp();
    if (!this.stopFollowing) return;
    this.after(reconnectDelay(RECONNECT_DELAYS_MS, this.failures++), () => void this.connect());
  }

  private hangUp(): void {
    clearTimeout(this.timer);
    hangUp(this.socket);
    this.socket = null;
  }

  private after(ms: number, act: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(act, ms);
  }
}

/** All components that ask for one tournament share one bulletin and one socket. */
export function useTournament(id: string): LiveTournament {
  const live = useMemo(() => {
    const shared = followed.get(id) ?? new LiveTournament(id);
    followed.set(id, shared);
    return shared;
  }, [id]);
  useLayoutEffect(() => live.hold(), [live]);
  return live;
}
