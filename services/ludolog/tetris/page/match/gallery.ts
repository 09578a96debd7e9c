/**
 * The other players' boards in a live game: a track for each that the mirror holds and, in a large
 * room, a thumbnail for all.
 *
 * What the viewer wants runs ahead of what the socket brings. The boards that are shown change
 * only once all the wanted ones have come, so that none is ever drawn empty.
 */

import type { Glance, Link } from '@webclient/api/socket';
import type { Board } from '../engine/board';
import { attackersOf } from './crossfire';
import { Following } from './following';
import { seatsInPlay, type Scene } from './scene';
import { readThumbnail, type Thumbnail } from './thumbnail';
import { seatMovedBy, trackOf, type Track } from './track';
import type { Event } from './wire';

/** Leaves room for `watch` in the three a second that it shares with `focus`. */
const FOCUS_GAP_MS = 500;

export class Gallery {
  shown: number[] = [];
  private readonly following = new Following();
  private tracks = new Map<number, Track>();
  private thumbnails: (Thumbnail | null)[] = [];
  private asked: number[] = [];
  private askedAt = -Infinity;

  constructor(
    private readonly scene: Scene & { seat: number | null },
    private readonly link: Link,
  ) {}

  get wanted(): number[] {
    return this.scene.match.large ? this.following.seats : [];
  }

  boardOf(seat: number): Board | undefined {
    return this.tracks.get(seat)?.board;
  }

  thumbnailOf(seat: number): Thumbnail | null {
    return this.thumbnails[seat] ?? null;
  }

  hasEnded(seat: number): boolean {
    return this.thumbnails[seat] === null;
  }

  follow(seat: number): void {
    if (seat === this.scene.seat) return;
    this.following.choose(seat);
    this.show();
  }

  /** Starts again from a snapshot. */
  restart(glance: Glance | null): void {
    this.tracks.clear();
    this.takeGlance(glance ?? []);
    this.refocus();
    this.asked = this.shown;
  }

  /** Takes up the boards that the mirror now holds. One that stays goes on without a jump. */
  refocus(): void {
    const { scene } = this;
    const held = [...scene.match.boards.keys()];
    const others = held.filter((seat) => seat !== scene.seat);
    this.tracks = new Map(
      held.map((seat) => [seat, this.tracks.get(seat) ?? trackOf(scene, seat)]),
    );
    this.following.fill(scene.match, others);
    this.shown = others;
    this.show();
  }

  takeGlance(glance: Glance): void {
    this.thumbnails = glance.map((bytes) => bytes && readThumbnail(bytes));
  }

  takeEvent(event: Event): void {
    const seat = seatMovedBy(event);
    if (seat !== null && seat !== this.scene.seat) this.tracks.get(seat)?.add(event);
  }

  tick(frames: number, now: number): void {
    const { scene } = this;
    for (const track of this.tracks.values()) track.follow(frames);
    if (scene.match.large && scene.match.status === 'playing') {
      this.following.review(
        now,
        (seat) => scene.isOut(seat),
        () => this.candidates(),
      );
    }
    const { wanted } = this;
    if (wanted.every((seat) => this.asked.includes(seat))) return this.show();
    if (now - this.askedAt < FOCUS_GAP_MS) return;
    // Once a game has ended, its worker soon stops answering `focus`.
    if (scene.match.status === 'playing') this.link.focus(wanted);
    else this.link.refresh();
    [this.asked, this.askedAt] = [wanted, now];
  }

  private show(): void {
    const { seats } = this.following;
    if (seats.every((seat) => this.tracks.has(seat))) this.shown = seats;
  }

  /** One's attackers are the most worth seeing, then people, then bots. */
  private candidates(): number[] {
    const { scene } = this;
    const others = seatsInPlay(scene).filter((seat) => seat !== scene.seat);
    const people = others.filter((seat) => scene.match.seats[seat].player);
    const attackers = scene.seat === null ? [] : attackersOf(scene, scene.seat);
    return [...new Set([...attackers, ...people, ...others])];
  }
}
