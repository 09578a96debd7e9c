/** A finished game that can be shown at any frame. */

import type { Board } from '../engine/board';
import { Match } from './match';
import type { Scene, SeatListener } from './scene';
import { tracksOf, type Track } from './track';
import type { Event } from './wire';

export class Replay implements Scene {
  /** The game as it ended. */
  readonly match = new Match();
  readonly length: number;
  frame = 0;
  listener: SeatListener | null = null;
  private tracks: Track[] = [];

  constructor(events: Event[]) {
    for (const event of events) {
      this.match.evolve(event);
      if (event.type === 'match_started') this.tracks = tracksOf(this);
      for (const track of this.tracks) track.add(event);
    }
    this.length = Math.max(0, ...this.tracks.map((track) => track.horizon));
    this.seek(0);
  }

  boardOf(seat: number): Board {
    return this.tracks[seat].board;
  }

  get atEnd(): boolean {
    return this.frame === this.length;
  }

  /** A seat's place, from the moment at which a viewer could know it. */
  placeOf(seat: number): number | null {
    const knockedOut = this.match.mode === 'versus' && this.tracks[seat].board.outcome;
    return this.atEnd || knockedOut ? this.match.seats[seat].place : null;
  }

  /** Plays on by so many frames, which need not be whole. */
  advance(frames: number): void {
    this.frame = Math.min(this.length, this.frame + frames);
    for (const track of this.tracks) track.runTo(Math.floor(this.frame));
  }

  seek(frame: number): void {
    // Playing again from the start takes milliseconds, so no key frames are kept.
    if (frame < this.frame) {
      this.tracks.forEach((track, seat) => track.rewind(this.match.freshBoard(seat)));
    }
    this.frame = Math.max(0, Math.min(this.length, frame));
    for (const track of this.tracks) track.skipTo(Math.floor(this.frame));
  }
}
