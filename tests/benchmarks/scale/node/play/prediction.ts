/**
 * A player's one board. In place of a mirror it keeps all that happened since the last snapshot,
 * and replays that in the rare case that the server's history differs from its own.
 */

import type { Garbage, Settlement } from '../engine';
import { QuickBoard, type Origin } from './quickBoard';

export interface Batch {
  start: number;
  end: number;
  keys: number[];
  checksums: number[];
}

/** In the history, in place of a key: the server let go of the held ones. */
const RELEASE = 15;

export class Prediction {
  board!: QuickBoard;
  /** The frames played since the last batch was closed. */
  open: Batch = { start: 0, end: 0, keys: [], checksums: [] };
  unechoed: Batch[] = [];
  /** The keys that the server has played, packed from frame 0, and the frame that it reached. */
  private history: number[] = [];
  private echoedTo = 0;
  private garbage: Garbage[] = [];
  private lastLock = -1;

  constructor(
    private origin: Origin,
    private readonly onLock: (settlement: Settlement) => void,
  ) {
    this.replay();
  }

  close(): Batch {
    const batch = this.open;
    this.unechoed.push(batch);
    this.open = { start: batch.end, end: batch.end, keys: [], checksums: [] };
    return batch;
  }

  /** False if the garbage should already have met a lock, so that the board was played again. */
  receive(garbage: Garbage): boolean {
    const inTime = this.lastLock < garbage[0];
    this.garbage.push(garbage);
    if (inTime) this.board.receive(garbage);
    else this.replay();
    return inTime;
  }

  /** False if the server played something other than our oldest batch. */
  echo(played: Omit<Batch, 'checksums'>): boolean {
    const expected = this.unechoed.shift()?.end === played.end;
    for (const key of played.keys) this.history.push(key + (played.start << 4));
    this.echoedTo = played.end;
    if (!expected) this.forget();
    return expected;
  }

  advance(end: number): void {
    this.history.push((this.echoedTo << 4) | RELEASE);
    this.echoedTo = end;
    this.forget();
  }

  forget(): void {
    this.unechoed = [];
    this.open.start = -1;
    this.replay();
  }

  /** Starts from a snapshot, and keeps the batches that follow it. */
  rebase(origin: Origin): void {
    this.origin = origin;
    this.history = [];
    this.echoedTo = Number(origin.state?.frame ?? 0);
    this.garbage = [];
    this.replay();
  }

  private replay(): void {
    const board = (this.board = new QuickBoard(this.origin));
    this.garbage.forEach((garbage) => board.receive(garbage));
    this.lastLock = -1;
    board.onLock = () => (this.lastLock = board.frame);
    for (const packed of this.history) {
      board.runTo(packed >> 4);
      if ((packed & 15) === RELEASE) board.releaseKeys();
      else board.press(packed & 15);
    }
    board.runTo(this.echoedTo);
    const follows = (batch: Batch) => this.playAgain(batch);
    this.unechoed = this.unechoed.filter(follows);
    if (!follows(this.open)) {
      this.open = { start: board.frame, end: board.frame, keys: [], checksums: [] };
    }
    board.onLock = (settlement) => {
      this.noteLock(this.open);
      this.onLock(settlement);
    };
  }

  private playAgain(batch: Batch): boolean {
    const { board } = this;
    if (board.outcome || batch.start !== board.frame) return false;
    batch.checksums = [];
    board.onLock = () => this.noteLock(batch);
    board.play(batch.keys, batch.end);
    return true;
  }

  private noteLock(batch: Batch): void {
    this.lastLock = this.board.frame;
    batch.checksums.push(this.board.checksum());
  }
}
