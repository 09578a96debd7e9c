/**
 * One seat's events spread back over their frames, so that a board which the server moved in
 * batches can be watched frame by frame, live or in a replay.
 *
 * Cues keep the log's order. Garbage is therefore queued exactly where the server queued it,
 * between two batches, and the board ends exactly as the server's did.
 */

import { FPS, type Board } from '../engine/board';
import { unpackKeys } from '../engine/keys';
import type { Notice } from '../engine/notices';
import { giveGarbage } from './garbage';
import type { Scene } from './scene';
import type { Event } from './wire';

/** Two batches: enough to ride out ordinary jitter. */
const EASY_BACKLOG = 24;
const HOPELESS_BACKLOG = 3 * FPS;

interface Cue {
  frame: number;
  act: (board: Board) => void;
}

export class Track {
  /** The frame up to which the board's story is known. */
  horizon: number;
  private cues: Cue[] = [];
  private next = 0;
  private cursor: number;

  constructor(
    private readonly seat: number,
    public board: Board,
    private readonly listener: (notice: Notice) => void,
  ) {
    this.horizon = this.cursor = board.frame;
    board.listener = listener;
  }

  add(event: Event): void {
    if (event.type === 'garbage_sent' || event.type === 'rows_raised') {
      if (seatMovedBy(event) === this.seat) this.cue((board) => giveGarbage(board, event));
    } else if (event.type === 'keys_played' && event.seat === this.seat) {
      for (const { frame, key } of unpackKeys(event.start, event.keys)) {
        this.cue((board) => board.press(key), frame);
      }
      this.horizon = event.end;
    } else if (event.type === 'board_advanced' && event.seat === this.seat) {
      this.cue((board) => board.releaseKeys());
      this.horizon = event.end;
    } else if (event.type === 'board_left' && event.seat === this.seat) {
      this.cue((board) => (board.outcome = 'left'));
    }
  }

  runTo(frame: number): void {
    const end = Math.min(frame, this.horizon);
    while (this.next < this.cues.length && this.cues[this.next].frame <= end) {
      const cue = this.cues[this.next++];
      this.board.runTo(cue.frame);
      cue.act(this.board);
    }
    this.board.runTo(end);
  }

  /** Runs without sound or effects, which would all come at once. */
  skipTo(frame: number): void {
    this.board.listener = null;
    this.runTo(frame);
    this.board.listener = this.listener;
  }

  /** Goes back to the first cue, on a board that is as it was then. */
  rewind(board: Board): void {
    this.board = board;
    this.next = 0;
    board.listener = this.listener;
  }

  /** Plays on by so many frames of real time, and a little faster while far behind. */
  follow(frames: number): void {
    const backlog = this.horizon - this.cursor;
    if (backlog > HOPELESS_BACKLOG) {
      this.cursor = this.horizon - EASY_BACKLOG;
      this.skipTo(this.cursor);
    } else {
      this.cursor += Math.min(backlog, frames * Math.max(1, backlog / EASY_BACKLOG));
      this.runTo(Math.floor(this.cursor));
    }
  }

  private cue(act: Cue['act'], frame = this.horizon): void {
    this.cues.push({ frame, act });
  }
}

/** A track that starts from where the scene's mirror is now. */
export function trackOf(scene: Scene, seat: number): Track {
  return new Track(seat, scene.match.copyBoard(seat), (notice) => scene.listener?.(seat, notice));
}

/** The seat whose board an event changes, if any. */
export function seatMovedBy(event: Event): number | null {
  if (event.type === 'garbage_sent') return event.target;
  return 'seat' in event ? event.seat : null;
}
