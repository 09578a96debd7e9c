/** Sends a corrector's commands one by one, through outages and within the server's rate. */

import { signal } from '@preact/signals';
import { fetchGame, sendCommand } from '@webclient/api/games';
import { randomText } from '@webclient/api/random';
import { isPassing } from '@webclient/ui/useCatchUp';
import type { ServedGame } from '../../../play/servedGame';
import type { View } from '../../../wire';
import type { Act } from '../../wire';

// A player may send 200 commands, and then 30 a second. The rest is left for their other work.
const BURST = 150;
const GAP_MS = 40;
const AGAIN_MS = 1000;

const rest = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

export class Sender {
  readonly isWaitingForServer = signal(false);
  /** False once the desk is left, so that nothing goes on behind another page. */
  isWanted = true;
  private due = -Infinity;
  private wasAway = false;

  constructor(private readonly game: ServedGame) {}

  async persist<T>(work: () => Promise<T>): Promise<T> {
    try {
      for (;;) {
        try {
          return await work();
        } catch (error) {
          if (!isPassing(error) || !this.isWanted) throw error;
          this.isWaitingForServer.value = this.wasAway = true;
          await rest(AGAIN_MS);
        }
      }
    } finally {
      this.isWaitingForServer.value = false;
    }
  }

  /**
   * Every try has the same id, so a command whose answer was lost is played once. Before each,
   * `check` can stop it by throwing.
   */
  async send(act: Act, check?: () => void): Promise<void> {
    const now = performance.now();
    this.due = Math.max(this.due, now - BURST * GAP_MS) + GAP_MS;
    if (this.due > now) await rest(this.due - now);
    const sending = { id: randomText(), only: 'move', verbatim: true } as const;
    await this.persist(async () => {
      await this.catchUp();
      check?.();
      await sendCommand<View>(this.game.gameId, act, sending);
    });
  }

  /** After an outage, requests may get through before the socket has said what was missed. */
  private async catchUp(): Promise<void> {
    if (!this.wasAway && !this.game.stale.peek()) return;
    this.game.take(await fetchGame<View>(this.game.gameId));
    this.wasAway = false;
  }
}
