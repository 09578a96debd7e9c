/**
 * A game in progress: the mirror, one's own predicted board and the other boards, kept in step
 * with the socket. It follows "Playing without waiting" in docs/tetris-protocol.md, and touches
 * no DOM and no timer: whoever owns it calls `tick`.
 */

import { ServerTime } from '@webclient/api/serverTime';
import type { Link, ServerMessage, Snapshot } from '@webclient/api/socket';
import { FPS, type Board } from '../engine/board';
import type { Key } from '../engine/keys';
import { isSolo } from '../engine/modes';
import { Gallery } from './gallery';
import type { HeldKeys } from './heldKeys';
import { Match } from './match';
import { Prediction } from './prediction';
import type { Scene, SeatListener } from './scene';
import { Sights } from './sights';
import type { Thumbnail } from './thumbnail';
import type { Aim, Event, Part, View } from './wire';

/** A run that is `interrupted` goes on by itself; once too late for that, it is `paused`. */
export type Phase =
  'waiting' | 'stale' | 'outage' | 'paused' | 'interrupted' | 'countdown' | 'running' | 'ended';

/** The little of a live game that the page around the boards depends on. */
export interface Moment {
  phase: Phase;
  countdown: number;
  inPlay: boolean;
  /** Whether one's own board has locked a piece. */
  begun: boolean;
  /** Null while there is nothing to choose. */
  aim: Aim | null;
  place: number | null;
  betweenRounds: boolean;
}

/** Keeps a catch-up or a flurry of attacks well under the socket's 30 messages a second. */
const BATCH_GAP_MS = 50;
/** A solo board that finds itself further behind than this stops rather than jump ahead. */
const LONGEST_SOLO_GAP = FPS;
const NEEDS_SNAPSHOT = ['out_of_step', 'too_early', 'too_frequent'];

export class LiveGame implements Scene {
  match = new Match();
  listener: SeatListener | null = null;
  /** One's own seat, or null for a spectator. */
  seat: number | null = null;
  readonly sights: Sights;

  readonly time: ServerTime;
  private prediction: Prediction | null = null;
  private readonly gallery: Gallery;
  private held: HeldKeys = { left: false, right: false, softDrop: false };
  private claim = -1;
  private stale = true;
  /** Batches may have been lost, so no more go out before the next snapshot. */
  private adrift = false;
  /** The command to stop the clock that is on its way. */
  private stopping: 'pause' | 'interrupt' | null = null;
  private resuming = false;
  /** It outlives a lost command, so that a run which its player paused never goes on by itself. */
  private wantsPause = false;
  private unseen = false;
  private tickedAt = 0;
  private sentAt = -Infinity;

  constructor(
    private readonly playerId: string,
    private readonly link: Link,
    private readonly localTime: () => number,
  ) {
    this.time = new ServerTime(localTime);
    this.gallery = new Gallery(this, link);
    this.sights = new Sights(this, link);
  }

  get phase(): Phase {
    const { status, clock } = this.match;
    if (status === 'finished' || status === 'abandoned') return 'ended';
    if (this.stale) return 'stale';
    if (status === 'waiting') return 'waiting';
    if (this.stopping) return this.stopping === 'pause' ? 'paused' : 'interrupted';
    if (clock.stopped === 'interrupted' && this.time.now() > (this.match.resume_by ?? 0)) {
      return 'paused';
    }
    if (clock.at === null) return clock.stopped ?? 'outage';
    return this.countdown ? 'countdown' : 'running';
  }

  /** Whole seconds until the clock runs. */
  get countdown(): number {
    return Math.max(0, Math.ceil(((this.match.clock.at ?? 0) - this.time.now()) / 1000));
  }

  /** Whether one has a board that is still in play. */
  get inPlay(): boolean {
    return this.prediction !== null && !this.prediction.board.outcome;
  }

  get moment(): Moment {
    const { phase, countdown, inPlay, sights, seat } = this;
    const place = seat === null ? null : this.placeOf(seat);
    const { rounds, clock } = this.match;
    const betweenRounds = rounds.length > 0 && phase === 'countdown' && clock.frame === 0;
    return {
      phase,
      countdown,
      inPlay,
      begun: !!this.prediction?.board.placed,
      aim: sights.useful ? sights.aim : null,
      place,
      betweenRounds,
    };
  }

  get rounds(): (number | null)[] {
    return this.match.rounds;
  }

  get followed(): number[] {
    return this.gallery.shown;
  }

  get choice(): number | undefined {
    return this.wanted.at(0) ?? this.followed.at(0);
  }

  get wanted(): number[] {
    return this.gallery.wanted;
  }

  follow(seat: number): void {
    this.gallery.follow(seat);
  }

  boardOf(seat: number): Board {
    if (seat === this.seat && this.prediction) return this.prediction.board;
    return this.gallery.boardOf(seat) ?? this.match.freshBoard(seat);
  }

  thumbnailOf(seat: number): Thumbnail | null {
    return this.isOut(seat) ? null : this.gallery.thumbnailOf(seat);
  }

  isOut(seat: number): boolean {
    const { results } = this.match;
    if (results) return results[seat].outcome !== null;
    if (this.placeOf(seat) !== null) return true;
    return this.match.boards.has(seat) ? !!this.boardOf(seat).outcome : this.gallery.hasEnded(seat);
  }

  placeOf(seat: number): number | null {
    return this.match.seats[seat].place;
  }

  tick(): void {
    const now = this.localTime();
    const frames = ((now - this.tickedAt) * FPS) / 1000;
    this.tickedAt = now;
    if (this.stale) return;
    this.gallery.tick(frames, now);
    this.sights.tick(now);
    if (this.unseen || this.wantsPause) this.stop();
    else if (this.phase === 'interrupted' && !this.stopping) this.resume();
    const prediction = this.catchUp();
    if (!prediction || this.adrift || now - this.sentAt < BATCH_GAP_MS) return;
    const batch = prediction.takeBatch();
    if (!batch) return;
    this.link.send(batch);
    this.sentAt = now;
  }

  press(key: Key): void {
    this.catchUp()?.press(key);
  }

  /** Says which keys are really down. The engine is told as soon as it can listen. */
  hold(held: HeldKeys): void {
    const prediction = this.catchUp();
    this.held = held;
    prediction?.holder.hold(held, this.partOfFrame);
  }

  /** Sends every key pressed so far. */
  flush(): void {
    const { prediction } = this;
    if (!prediction || this.phase !== 'running') return;
    // Keys of the present frame can only be sent once that frame has been run.
    prediction.runTo(prediction.board.frame + 1);
    for (let batch; (batch = prediction.takeBatch(true));) this.link.send(batch);
  }

  /** A solo run does not go on while its page is out of sight; a match only gets its last keys. */
  setUnseen(unseen: boolean): void {
    this.unseen = unseen;
    if (!unseen) return;
    if (isSolo(this.match.mode)) this.stop();
    else if (!this.adrift) this.flush();
  }

  togglePause(): void {
    this.wantsPause = this.phase === 'running' || this.phase === 'countdown';
    if (this.wantsPause) this.stop();
    else if (this.phase === 'paused' && this.prediction) this.link.send({ type: 'resume' });
  }

  /** Stops until the next snapshot, since what is on the screen may no longer be true. */
  freeze(): void {
    this.stale = this.adrift = true;
  }

  drift(): void {
    this.adrift = true;
  }

  receive(message: ServerMessage<View, Event, Part>): void {
    switch (message.type) {
      case 'snapshot':
        return this.takeSnapshot(message);
      case 'events':
        this.time.observe(message.time);
        return message.events.forEach((event) => this.takeEvent(event));
      case 'focus':
        this.match.focusOn(message.focus);
        this.gallery.refocus();
        return this.prediction?.rebuild();
      case 'glance':
        return this.gallery.takeGlance(message.glance);
      case 'confirmed':
        return this.time.observe(message.time);
      case 'stale':
        return this.freeze();
      case 'refused':
        this.wantsPause &&= message.detail?.reason !== 'run_paused_often';
        if (this.stopping || NEEDS_SNAPSHOT.includes(message.code)) this.resynchronise();
    }
  }

  private get partOfFrame(): number {
    return (((this.time.now() - (this.match.clock.at ?? 0)) * FPS) / 1000) % 1;
  }

  private stop(): void {
    const { prediction, phase, match } = this;
    if (!prediction || !isSolo(match.mode)) return;
    if (phase !== 'running' && phase !== 'countdown') return;
    this.flush();
    if (!this.inPlay) return;
    this.stopping = this.wantsPause || match.rules === 1 ? 'pause' : 'interrupt';
    this.link.send({ type: this.stopping });
  }

  private resume(): void {
    if (this.prediction && !this.resuming) this.link.send({ type: 'resume' });
    this.resuming = true;
  }

  /** Brings one's own board to the present frame, and returns it if it may be played. */
  private catchUp(): Prediction | null {
    const { prediction } = this;
    if (!prediction || this.phase !== 'running') return null;
    const present = this.match.frameAt(this.time.now());
    const gap = present - prediction.board.frame;
    if (isSolo(this.match.mode) && this.inPlay && gap > LONGEST_SOLO_GAP) {
      this.stop();
      return null;
    }
    prediction.holder.hold(this.held, this.partOfFrame);
    prediction.runTo(present);
    return prediction;
  }

  private takeSnapshot({ view, claim, time, focus, glance }: Snapshot<View, Part>): void {
    const { clock } = this.match;
    const sameHistory =
      claim === this.claim && clock.at === view.clock.at && clock.frame === view.clock.frame;
    const seat = view.seats.findIndex(({ player }) => player === this.playerId);
    this.time.reset(time);
    this.tickedAt = this.localTime();
    this.claim = claim;
    this.match = Match.fromView(view);
    this.seat = seat < 0 ? null : seat;
    if (focus) this.match.focusOn(focus);
    this.gallery.restart(glance);
    if (this.prediction && sameHistory && view.status === 'playing') {
      this.prediction.rebuild(this.match);
      if (this.adrift) this.prediction.sendAgain();
    } else {
      this.startFromMirror();
    }
    this.stale = this.adrift = this.resuming = false;
    this.stopping = null;
    this.wantsPause &&= view.clock.at !== null;
  }

  private takeEvent(event: Event): void {
    this.match.evolve(event);
    this.gallery.takeEvent(event);
    const { prediction, seat } = this;
    if (!prediction) return;
    switch (event.type) {
      case 'clock_stopped':
        this.stopping = null;
        this.resuming = this.wantsPause = false;
        return this.startFromMirror();
      case 'garbage_sent':
        if (event.target === seat) prediction.rebuild();
        return;
      case 'keys_played':
        if (event.seat !== seat) return;
        // A batch that this prediction never sent was still on its way when it started again.
        return event.end > prediction.sent ? this.startFromMirror() : prediction.forgetPlayed();
      case 'board_advanced':
      case 'board_left':
        if (event.seat === seat) this.startFromMirror();
        return;
      case 'checksum_differed':
        if (event.seat === seat) this.resynchronise();
    }
  }

  private startFromMirror(): void {
    const { match, seat } = this;
    this.prediction = null;
    if (seat === null || match.status !== 'playing') return;
    this.prediction = new Prediction(match, seat, (notice) => this.listener?.(seat, notice));
  }

  private resynchronise(): void {
    this.adrift = true;
    this.link.refresh();
  }
}
