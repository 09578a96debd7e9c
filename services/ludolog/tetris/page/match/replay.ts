/** A finished game that can be shown at any frame. Its rounds follow each other on one tape. */

import { FPS, type Board } from '../engine/board';
import { LoggedScene } from './loggedScene';
import { seatMovedBy, trackOf, type Track } from './track';
import type { Event } from './wire';

/** How long the end of a round stays in sight before the next begins. */
const INTERVAL = 2 * FPS;

interface Round {
  /** Where its frame 0 is on the tape. */
  start: number;
  pieces: number[];
  tracks: Track[];
  places: (number | null)[];
}

/** Something worth finding again, at its frame on the tape. */
export type Highlight = { frame: number } & (
  | { type: 'attack'; seat: number; rows: number }
  | { type: 'knockOut'; seat: number }
  | { type: 'round'; round: number }
);

const endOf = ({ start, tracks }: Round): number =>
  start + Math.max(...tracks.map((track) => track.horizon));

export class Replay extends LoggedScene {
  readonly length: number;
  readonly highlights: Highlight[] = [];
  /** For each event, its frame on the tape. A batch is at its end, with what follows from it. */
  readonly frames: number[] = [];
  frame = 0;
  private readonly played: Round[] = [];
  private current = 0;

  constructor(events: Event[]) {
    super();
    for (const event of events) {
      this.record(event);
      this.frames.push(this.frameOf(event));
    }
    const last = this.played.at(-1);
    this.length = last ? endOf(last) : 0;
    if (!last) return;
    this.seek(0);
    this.followTheBest();
  }

  get atEnd(): boolean {
    return this.frame === this.length;
  }

  override get rounds(): (number | null)[] {
    const over = this.frame >= endOf(this.round);
    return this.match.rounds.slice(0, this.current + Number(over));
  }

  get betweenRounds(): boolean {
    return !this.atEnd && this.frame >= endOf(this.round);
  }

  override boardOf(seat: number): Board {
    return this.round.tracks[seat].board;
  }

  /** A seat's place, from the moment at which a viewer could know it. */
  override placeOf(seat: number): number | null {
    if (this.atEnd) return super.placeOf(seat);
    return this.isOut(seat) ? (this.round.places[seat] ?? null) : null;
  }

  /** Plays on by so many frames, which need not be whole. */
  advance(frames: number): void {
    const frame = Math.min(this.length, this.frame + frames);
    if (this.roundAt(frame) !== this.current) return this.seek(frame);
    this.frame = frame;
    for (const track of this.round.tracks) track.runTo(Math.floor(frame) - this.round.start);
    if (!this.match.large) return;
    this.following.review(
      (frame * 1000) / FPS,
      (seat) => this.isOut(seat),
      () => this.candidates(),
    );
  }

  seek(asked: number): void {
    const frame = Math.max(0, Math.min(this.length, asked));
    const current = this.roundAt(frame);
    const { start, pieces, tracks } = this.played[current];
    // A board plays from its start in milliseconds, so no key frames are kept.
    if (frame < this.frame || current !== this.current) {
      tracks.forEach((track, seat) => track.rewind(this.match.freshBoard(seat, pieces)));
    }
    [this.frame, this.current] = [frame, current];
    for (const track of tracks) track.skipTo(Math.floor(frame) - start);
  }

  private get round(): Round {
    return this.played[this.current];
  }

  private roundAt(frame: number): number {
    return this.played.findLastIndex(({ start }) => start <= frame);
  }

  private frameOf(event: Event): number {
    const round = this.played.at(-1);
    if (!round) return 0;
    const isBatch = event.type === 'keys_played' || event.type === 'board_advanced';
    return isBatch ? round.start + event.end : this.frames[this.frames.length - 1];
  }

  private record(event: Event): void {
    const { match, played } = this;
    const round = played.at(-1);
    match.evolve(event);
    if (event.type === 'match_started') {
      const tracks = match.seats.map((_, seat) => trackOf(this, seat));
      const start = round ? endOf(round) + INTERVAL : 0;
      if (round) this.highlights.push({ type: 'round', frame: start, round: played.length + 1 });
      played.push({ start, pieces: match.pieces, tracks, places: [] });
    } else if (round && event.type === 'knocked_out') {
      round.places[event.seat] = event.place;
      this.highlights.push({ ...event, type: 'knockOut', frame: round.start + event.frame });
    } else {
      if (round && event.type === 'garbage_sent')
        this.highlights.push({ ...event, type: 'attack', frame: round.start + event.frame });
      const seat = seatMovedBy(event);
      if (seat !== null) round?.tracks[seat].add(event);
    }
  }
}
