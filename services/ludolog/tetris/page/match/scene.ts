import type { Board } from '../engine/board';
import type { Notice } from '../engine/notices';
import type { Match } from './match';
import type { Thumbnail } from './thumbnail';

export type SeatListener = (seat: number, notice: Notice) => void;

/** What there is to draw. A live game and a replay look the same from the arena. */
export interface Scene {
  readonly match: Match;
  readonly practice?: true;
  /** The sides that won the rounds which have finished by now. */
  readonly rounds: (number | null)[];
  /** The seats to show in full motion, apart from one's own. The viewer's choice comes first. */
  readonly followed: number[];
  /** The seat that the viewer asked for last. It is followed as soon as its board has come. */
  readonly choice: number | undefined;
  listener: SeatListener | null;
  follow(seat: number): void;
  /** The board to show now. It may be another object from one frame to the next. */
  boardOf(seat: number): Board;
  /** Null once the board has ended. */
  thumbnailOf(seat: number): Thumbnail | null;
  isOut(seat: number): boolean;
  placeOf(seat: number): number | null;
}

export const seatsInPlay = (scene: Scene): number[] =>
  [...scene.match.seats.keys()].filter((seat) => !scene.isOut(seat));

export const roundsWon = (rounds: Scene['rounds'], side: number): number =>
  rounds.filter((winner) => winner === side).length;

/** The seat after or before `from` among some seats, going round. */
export function neighbour(seats: number[], from: number, step: 1 | -1): number | undefined {
  return step > 0
    ? (seats.find((seat) => seat > from) ?? seats.at(0))
    : (seats.findLast((seat) => seat < from) ?? seats.at(-1));
}

/** Moves the viewer's choice on to the next board in play, or back. */
export function followNeighbour(scene: Scene, step: 1 | -1, own: number | null = null): void {
  const others = seatsInPlay(scene).filter((seat) => seat !== own);
  const seat = neighbour(others, scene.choice ?? -1, step);
  if (seat !== undefined) scene.follow(seat);
}
