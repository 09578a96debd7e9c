import type { Board } from '../engine/board';
import type { Notice } from '../engine/notices';
import type { Match } from './match';

export type SeatListener = (seat: number, notice: Notice) => void;

/** What there is to draw. A live game and a replay look the same from the arena. */
export interface Scene {
  readonly match: Match;
  listener: SeatListener | null;
  /** The board to show now. It may be another object from one frame to the next. */
  boardOf(seat: number): Board;
  placeOf(seat: number): number | null;
}
