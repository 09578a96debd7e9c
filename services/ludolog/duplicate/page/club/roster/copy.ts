/** The page's one copy of a table's roster, which is kept fresh while anything shows it. */

import { signal } from '@preact/signals';
import { get, post, type Refusal } from '@webclient/api/http';
import { invitationTo } from '@webclient/api/invitations';
import { isPassing } from '@webclient/ui/useCatchUp';
import { tablePath } from '../scorebook';
import type { RosterChanges, StoredRoster } from './wire';

const SOONEST_MS = 400;
/** So that a hall asks at most 50 times a second while its arbiter types names. */
const MS_FOR_A_PHONE = 20;
const RESTING_MS = 15_000;

export interface Interest {
  invitation: string | null;
  phones: number;
  /** A plain table has only its code, which never changes. */
  hasNames: boolean;
}

export class RosterCopy {
  readonly roster = signal<StoredRoster | null>(null);
  private interest: Interest = { invitation: null, phones: 0, hasNames: false };
  private users = 0;
  private timer = 0;
  private dueAt = Infinity;
  private pauseMs = RESTING_MS;
  /** Requests go one at a time, so that no answer is overtaken by an older one. */
  private latest: Promise<unknown> = Promise.resolve();
  private readonly wake = () => document.hidden || this.askWithin(0);

  constructor(private readonly gameId: string) {}

  /** Returns what ends the use. */
  use(): () => void {
    if (this.users++ === 0) {
      document.addEventListener('visibilitychange', this.wake);
      this.askWithin(0);
    }
    return () => {
      if (--this.users) return;
      document.removeEventListener('visibilitychange', this.wake);
      clearTimeout(this.timer);
      this.dueAt = Infinity;
    };
  }

  /** A seat is named just after it is made, so this asks soon, and then ever less often. */
  expectNews(interest: Interest): void {
    this.interest = interest;
    if (!interest.hasNames) return;
    this.pauseMs = Math.max(SOONEST_MS, interest.phones * MS_FOR_A_PHONE);
    this.askWithin(this.pauseMs);
  }

  change(changes: RosterChanges): Promise<void> {
    return this.inTurn(() => post(this.path, { ...changes, invitation: this.invitation }));
  }

  private refresh(): Promise<void> {
    return this.inTurn(() =>
      get(this.path, { invitation: this.invitation, known: this.roster.peek()?.tag }),
    );
  }

  private get path(): string {
    return `${tablePath(this.gameId)}/roster`;
  }

  private get invitation(): string | undefined {
    return this.interest.invitation ?? invitationTo(this.gameId);
  }

  private inTurn(request: () => Promise<StoredRoster | undefined>): Promise<void> {
    const turn = this.latest.then(request).then((roster) => {
      if (roster) this.roster.value = roster;
    });
    this.latest = turn.catch(() => undefined);
    return turn;
  }

  private askWithin(ms: number): void {
    if (!this.users || Date.now() + ms >= this.dueAt) return;
    clearTimeout(this.timer);
    this.dueAt = Date.now() + ms;
    this.timer = setTimeout(() => void this.poll(), ms);
  }

  private async poll(): Promise<void> {
    this.dueAt = Infinity;
    if (document.hidden && this.roster.peek()) return;
    try {
      await this.refresh();
      if (!this.interest.hasNames) return;
    } catch (error) {
      if (!isPassing(error) && (error as Refusal).code !== 'too_frequent') return;
    }
    this.pauseMs = Math.min(2 * this.pauseMs, RESTING_MS);
    this.askWithin(this.pauseMs * (0.8 + 0.2 * Math.random()));
  }
}

const copies = new Map<string, RosterCopy>();

export function copyOf(gameId: string): RosterCopy {
  const copy = copies.get(gameId) ?? new RosterCopy(gameId);
  copies.set(gameId, copy);
  return copy;
}
