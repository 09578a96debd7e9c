/** The other boards that a viewer of a large room follows. */

import type { Part, Snapshot } from './messages';

const FOLLOWED = 3;

export class Focus {
  private followed: number[];
  private readonly inPlay: Set<number>;

  constructor(parts: Part[], seats: Snapshot['view']['seats'], ownSeat: number) {
    this.followed = parts.map(({ seat }) => seat).filter((seat) => seat !== ownSeat);
    this.inPlay = new Set(seats.flatMap(({ place }, seat) => (place === null ? [seat] : [])));
    this.inPlay.delete(ownSeat);
  }

  /** The seats to follow from now on, or null if they stay the same. */
  without(fallen: number): number[] | null {
    this.inPlay.delete(fallen);
    if (!this.followed.includes(fallen)) return null;
    const kept = this.followed.filter((seat) => seat !== fallen);
    const others = [...this.inPlay].filter((seat) => !kept.includes(seat));
    if (!others.length) return null;
    const next = others[Math.floor(Math.random() * others.length)];
    return (this.followed = [...kept, next].slice(0, FOLLOWED));
  }
}
