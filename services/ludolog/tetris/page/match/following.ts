/** Which boards a viewer wants in full motion. A board keeps its position until it is replaced. */

import type { Match } from './match';

const MOST_FOLLOWED = 3;
/** Long enough to see a board fall. It also spaces out the requests for other boards. */
const LINGER_MS = 1000;

export class Following {
  seats: number[] = [];
  private fallenAt: number | null = null;

  /** Follows all the other boards of a small room, and the first few of a large one. */
  fill(match: Match, others: number[]): void {
    const seats = [...new Set([...this.seats, ...others])];
    this.seats = match.large ? seats.slice(0, MOST_FOLLOWED) : seats;
  }

  /** Puts a seat first. */
  choose(seat: number): void {
    const position = this.seats.indexOf(seat);
    this.seats =
      position < 0
        ? [seat, ...this.seats].slice(0, MOST_FOLLOWED)
        : this.seats.with(position, this.seats[0]).with(0, seat);
  }

  /** Replaces the boards that have fallen with the first of the candidates, who are in play. */
  review(now: number, isOut: (seat: number) => boolean, candidates: () => number[]): void {
    this.fallenAt = this.seats.some(isOut) ? (this.fallenAt ?? now) : null;
    if (this.fallenAt === null || now - this.fallenAt < LINGER_MS) return;
    this.fallenAt = null;
    const fresh = candidates().filter((seat) => !this.seats.includes(seat));
    this.seats = this.seats.map((seat) => (isOut(seat) ? (fresh.shift() ?? seat) : seat));
    const standing = this.seats.find((seat) => !isOut(seat));
    if (standing !== undefined && isOut(this.seats[0])) this.choose(standing);
  }
}
