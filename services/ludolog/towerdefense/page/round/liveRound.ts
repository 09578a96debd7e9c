/** A round as its socket tells it, shown a little in the past so that it moves smoothly. */

import { batch, signal } from '@preact/signals';
import { Refusal } from '@webclient/api/http';
import type { Link, ServerMessage } from '@webclient/api/socket';
import type { Tagged } from '@webclient/api/types';
import { TICK_MS } from '../wire/grid';
import { frameOf, isFrame, type Frame, type Round, type RoundCommand } from '../wire/round';
import { Reel } from './reel';
import { Walker } from './walker';

const DELAY_TICKS = 3;
/** Further behind than this, as in a tab that was hidden, the playhead jumps. */
const MOST_LAG_TICKS = 12;
/** How much faster the playhead runs for each tick that it is late. */
const CATCH_UP = 0.08;
/** Orders that crossed a pause, a reload or the end on their way. The next frame shows why. */
const UNTOLD = ['wrong_state', 'game_over', 'out_of_step', 'unavailable'];

/** All that starts afresh with a snapshot. */
export interface Standing {
  round: Round;
  reel: Reel;
  walker: Walker;
}

export class LiveRound {
  readonly wanted = [];
  readonly standing = signal<Standing | null>(null);
  /** The newest frame, which is ahead of the playhead. */
  readonly latest = signal<Frame | null>(null);
  readonly frozen = signal(false);
  /** Why the last order came to nothing. A repeat is a new object. */
  readonly complaint = signal<Refusal | null>(null);

  constructor(private readonly link: Pick<Link, 'send'>) {}

  get running(): boolean {
    const round = this.standing.value?.round;
    return Boolean(round && !round.pause && !round.result && !this.frozen.value);
  }

  send(command: RoundCommand): void {
    this.link.send(command);
  }

  receive(message: ServerMessage<Round, Tagged>): void {
    if (message.type === 'snapshot') this.restart(message.view);
    else if (message.type === 'events') message.events.filter(isFrame).forEach((f) => this.take(f));
    else if (message.type === 'stale') this.freeze();
    else if (message.type === 'refused' && !UNTOLD.includes(message.code)) {
      this.complaint.value = new Refusal(message.code, message.message, message.detail);
    }
  }

  freeze(): void {
    this.frozen.value = true;
  }

  /** Moves the playhead on, and returns the frames that it reaches. */
  play(elapsedMs: number): Frame[] {
    const reel = this.standing.peek()?.reel;
    if (!reel) return [];
    const lag = reel.last.tick - reel.tick - DELAY_TICKS;
    const reached = reel.moveTo(reel.tick + (elapsedMs / TICK_MS) * (1 + CATCH_UP * lag));
    reel.forgetPast();
    return reached;
  }

  private restart(view: Round): void {
    const round = { ...view, frame: frameOf(view) };
    const { map, frame } = round;
    batch(() => {
      this.standing.value = { round, reel: new Reel([frame]), walker: new Walker(map, frame) };
      this.latest.value = frame;
      this.frozen.value = false;
      this.complaint.value = null;
    });
  }

  private take(frame: Frame): void {
    const standing = this.standing.peek();
    if (!standing) return;
    const { reel, walker } = standing;
    reel.add(frame);
    if (frame.tick - reel.tick > MOST_LAG_TICKS) {
      reel.moveTo(frame.tick - DELAY_TICKS);
      reel.forgetPast();
    }
    walker.reconcile(frame);
    this.latest.value = frame;
  }
}
