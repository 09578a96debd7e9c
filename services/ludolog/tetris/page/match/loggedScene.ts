import type { Board } from '../engine/board';
import { Following } from './following';
import { Match } from './match';
import { seatsInPlay, type Scene, type SeatListener } from './scene';
import { thumbnailOf, type Thumbnail } from './thumbnail';
import type { Event } from './wire';

/** A game as its log leaves it. A log holds every board, so any can be followed at once. */
export class LoggedScene implements Scene {
  readonly match = new Match();
  listener: SeatListener | null = null;
  protected readonly following = new Following();

  static after(events: Event[]): LoggedScene {
    const scene = new LoggedScene();
    for (const event of events) scene.match.evolve(event);
    scene.followTheBest();
    return scene;
  }

  get rounds(): (number | null)[] {
    return this.match.rounds;
  }

  get followed(): number[] {
    return this.following.seats;
  }

  get choice(): number | undefined {
    return this.followed.at(0);
  }

  follow(seat: number): void {
    this.following.choose(seat);
  }

  boardOf(seat: number): Board {
    return this.match.board(seat);
  }

  thumbnailOf(seat: number): Thumbnail | null {
    return thumbnailOf(this.boardOf(seat));
  }

  isOut(seat: number): boolean {
    return this.boardOf(seat).outcome !== null;
  }

  placeOf(seat: number): number | null {
    return this.match.seats[seat].place;
  }

  /** The seats in play, people before bots. */
  protected candidates(): number[] {
    const isBot = (seat: number) => Number(!this.match.seats[seat].player);
    return seatsInPlay(this).sort((a, b) => isBot(a) - isBot(b));
  }

  protected followTheBest(): void {
    const { match } = this;
    const seats = [...match.boards.keys()];
    this.following.fill(
      match,
      match.large && seats.length ? [...this.candidates(), ...seats] : seats,
    );
  }
}
