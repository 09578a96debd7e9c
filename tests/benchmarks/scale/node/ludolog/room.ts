/** A group of guests who open a private room on Ludolog, play it out, and open the next. */

import type { Plan, Room } from '../plan';
import { Match } from '../play/match';
import { tally } from '../tally';
import { Guest } from './guest';
import { requestId } from './ids';
import { Sitting } from './sitting';

interface Opened {
  game_id: string;
  view: { invitation: string };
}

export class LudologRoom implements Room {
  readonly members: Guest[];
  sitting: Sitting | null = null;

  constructor(private readonly plan: Plan) {
    this.members = Array.from(
      { length: plan.seats + plan.spectators },
      () => new Guest(plan.url, plan.signs),
    );
  }

  async gather(): Promise<void> {
    for (const guest of this.members) await guest.signIn();
  }

  async play(): Promise<void> {
    setInterval(() => this.members.forEach((guest) => guest.checkPulse(Date.now())), 1000);
    for (let cutWithin = this.plan.cut_within; ; cutWithin = null) {
      this.sitting = await this.open(new Match(cutWithin));
      await this.sitting.over;
      this.sitting = null;
      tally.counts.matches_ended++;
      for (const guest of this.members) {
        if (Math.random() >= this.plan.turnover) continue;
        guest.watch(null);
        await guest.signIn();
      }
    }
  }

  private async open(match: Match): Promise<Sitting> {
    const { seats, partitions } = this.plan;
    const [host, ...others] = this.members;
    // A match starts as soon as two are seated and all are ready, so a larger room's host waits.
    const options = { capacity: seats, ready: seats === 2 };
    const id = requestId(host.id, partitions);
    const { game_id, view } = await host.open<Opened>(id, options);
    const sitting = new Sitting(game_id, match);
    host.watch(sitting);
    for (const [index, guest] of others.entries()) {
      const isSeated = index + 1 < seats;
      if (isSeated) await guest.command(game_id, { type: 'join', ready: true }, view.invitation);
      guest.watch(sitting, isSeated ? undefined : view.invitation);
    }
    if (!options.ready) await host.command(game_id, { type: 'ready', ready: true });
    return sitting;
  }
}
