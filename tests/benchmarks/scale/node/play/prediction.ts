/**
 * A player's one board. In place of a mirror it keeps all that happened since the last snapshot,
 * and replays that in the rare case that the server's history differs from its own.
 */

import { newBoard } from '../engine';
import type { BoardState, Garbage, Handling, Lock, ModernBoard } from '../engine';
import { checksum } from './checksum';

export interface Batch {
  start: number;
  end: number;
  keys: number[];
  checksums: number[];
  /** Whether the server played these frames, because the board was late. */
  advanced?: boolean;
}

export interface Origin {
  pieces: number[];
  handling: Handling;
  /** Null for a board that has just been made. */
  state: BoardState | null;
}

export class Prediction {
  board!: ModernBoard;
  /** The frames played since the last batch was closed. */
  open: Batch = { start: 0, end: 0, keys: [], checksums: [] };
  unechoed: Batch[] = [];
  private echoed: Batch[] = [];
  private garbage: Garbage[] = [];
  private lastLock = -1;

  constructor(
    private origin: Origin,
    private readonly onLock: (lock: Lock) => void,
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
    const ours = this.unechoed.shift();
    const expected = ours?.end === played.end;
    this.echoed.push(expected ? ours : { ...played, checksums: [] });
    if (!expected) this.forget();
    return expected;
  }

  advance(end: number): void {
    const start = this.echoed.at(-1)?.end ?? Number(this.origin.state?.frame ?? 0);
    this.echoed.push({ start, end, keys: [], checksums: [], advanced: true });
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
    this.echoed = [];
    this.garbage = [];
    this.replay();
  }

  private replay(): void {
    const { pieces, handling, state } = this.origin;
    const board = (this.board = newBoard('versus', pieces, handling) as ModernBoard);
    board.checksum = checksum;
    if (state) board.load(state);
    this.garbage.forEach((garbage) => board.receive(garbage));
    this.lastLock = -1;
    const follows = (batch: Batch) => this.playAgain(batch);
    this.echoed.forEach(follows);
    this.unechoed = this.unechoed.filter(follows);
    if (!follows(this.open)) {
      this.open = { start: board.frame, end: board.frame, keys: [], checksums: [] };
    }
    board.listener = (notice) => {
      if (notice.type !== 'lock') return;
      this.note(notice, this.open);
      this.onLock(notice);
    };
  }

  private playAgain(batch: Batch): boolean {
    const { board } = this;
    if (board.outcome || batch.start !== board.frame) return false;
    batch.checksums = [];
    board.listener = (notice) => notice.type === 'lock' && this.note(notice, batch);
    if (batch.advanced) board.releaseKeys();
    board.play(batch.keys, batch.end);
    return true;
  }

  private note(lock: Lock, batch: Batch): void {
    this.lastLock = lock.frame;
    batch.checksums.push(lock.checksum);
  }
}
