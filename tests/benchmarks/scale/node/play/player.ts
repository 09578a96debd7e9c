/** One seat in one match: it plays by the clock, and sends batches when the protocol says. */

import { Packr } from 'msgpackr';
import { FPS, type Garbage, type Settlement } from '../engine';
import { tally } from '../tally';
import { Alarm } from './alarm';
import type { Match } from './match';
import { Pilot } from './pilot';
import { Prediction, type Batch } from './prediction';
import type { Origin } from './quickBoard';

export interface Clock {
  frame: number;
  at: number | null;
}

const BATCH_FRAMES = 12;
const LONGEST_BATCH = 60;
const FEWEST_PIECES = 6;
const WAIT_FOR_PIECES_MS = 50;

export const msgpack = new Packr({
  useRecords: false,
  variableMapSize: true,
  int64AsType: 'number',
});

export class Player {
  claim = 0;
  /** How many attacks on this seat it has heard of. */
  seen = 0;
  clock: Clock = { frame: 0, at: null };
  /** False while it waits for a snapshot. */
  live = true;
  onAttack: ((rows: number, frame: number) => void) | null = null;
  onEnd: (() => void) | null = null;
  /** Gives what an input's message gains by signing. */
  sign: ((command: object) => object) | null = null;
  private readonly prediction: Prediction;
  private readonly pilot = new Pilot();
  private readonly alarm = new Alarm(() => this.play());
  private attacked = false;

  constructor(
    private readonly match: Match,
    readonly seat: number,
    origin: Origin,
    private readonly send: (message: Buffer, batch: Batch) => void,
  ) {
    this.prediction = new Prediction(origin, (lock) => this.count(lock));
    this.pilot.resignsAt = match.resignation(seat);
  }

  get isOut(): boolean {
    return this.prediction.board.outcome !== null;
  }

  get drawn(): number {
    return this.prediction.board.drawn;
  }

  /** The server is on this machine, so its time is ours. */
  frameAt(now: number): number {
    const { frame, at } = this.clock;
    return frame + Math.floor((Math.max(0, now - (at ?? now)) * FPS) / 1000);
  }

  setClock(clock: Clock): void {
    this.clock = clock;
    if (clock.at === null) this.prediction.forget();
    this.startOver();
  }

  receive(garbage: Garbage): void {
    this.seen++;
    if (this.prediction.receive(garbage)) return;
    tally.counts.late_garbage++;
    this.startOver();
  }

  echo(played: Omit<Batch, 'checksums'>): void {
    if (!this.prediction.echo(played)) this.startOver();
  }

  advance(end: number): void {
    this.prediction.advance(end);
    this.startOver();
  }

  resume(origin: Origin, claim: number, clock: Clock, attacks: number): void {
    if (claim !== this.claim || clock.at !== this.clock.at) this.prediction.forget();
    this.prediction.rebase(origin);
    [this.claim, this.clock, this.seen] = [claim, clock, attacks];
    if (!this.live) this.prediction.unechoed.forEach((batch) => this.transmit(batch));
    this.live = true;
    this.startOver();
  }

  freeze(): void {
    this.live = false;
    this.alarm.cancel();
  }

  private startOver(): void {
    this.pilot.forget();
    this.schedule();
  }

  private get due(): number {
    const { board, open } = this.prediction;
    if (board.outcome) return open.end;
    return Math.min(open.start + BATCH_FRAMES, this.pilot.clearsAt + 1);
  }

  private schedule(soonest = 0): void {
    this.alarm.cancel();
    const { frame, at } = this.clock;
    const { open } = this.prediction;
    if (!this.live || at === null || (this.isOut && open.end === open.start)) return;
    const time = at + Math.ceil((Math.max(0, this.due - frame) * 1000) / FPS);
    this.alarm.set(Math.max(soonest, time));
  }

  private play(): void {
    const { board, open } = this.prediction;
    if (board.pieces.length - board.drawn < FEWEST_PIECES)
      return this.schedule(Date.now() + WAIT_FOR_PIECES_MS);
    if (!board.outcome) {
      // A timer that is a little late must not thin out the traffic; only a real gap is caught up.
      const now = this.frameAt(Date.now());
      const end = now - this.due > BATCH_FRAMES ? now : this.due;
      this.pilot.play(board, Math.min(end, open.start + LONGEST_BATCH), open);
      open.end = board.outcome ? board.frame + 1 : board.frame;
    }
    if (board.outcome || this.attacked || open.end - open.start >= BATCH_FRAMES) {
      this.attacked = false;
      this.match.sent(this.seat, open.end);
      this.transmit(this.prediction.close());
    }
    this.schedule();
    if (board.outcome) this.onEnd?.();
  }

  private transmit(batch: Batch): void {
    const { start, end, keys, checksums } = batch;
    const { seat, seen, claim } = this;
    const command = { type: 'keys', seat, start, end, keys, checksums, seen };
    tally.counts.messages++;
    tally.counts.keys += keys.length;
    this.send(msgpack.pack({ type: 'input', claim, command, ...this.sign?.(command) }), batch);
  }

  private count(lock: Settlement): void {
    tally.counts.pieces++;
    tally.counts.rows += lock.cleared.length;
    if (!lock.attack) return;
    tally.counts.garbage += lock.attack;
    this.attacked = true;
    this.onAttack?.(lock.attack, this.prediction.board.frame);
  }
}
