/** Guesses when the player's weapon fires, so that it is seen and heard a round trip early. */

import type { Item } from '../wire/content';
import { TICK_MS } from '../wire/grid';
import type { Frame } from '../wire/round';

/** After this long without a shot, the server's count of rounds has caught up. */
const SETTLED_MS = 600;

type Magazine = Pick<Frame, 'weapon' | 'ammo' | 'reloading'>;

export class Trigger {
  private firedAt = -Infinity;
  private readyAt = -Infinity;
  private rounds = 0;
  private seen: Magazine | null = null;

  /** Whether a shot leaves now, if one is `wanted`. */
  pull(wanted: boolean, weapon: Item, magazine: Magazine, now: number): boolean {
    const refilled = magazine.weapon !== this.seen?.weapon || magazine.ammo > this.seen.ammo;
    const settled = now - this.firedAt > SETTLED_MS;
    this.rounds = refilled || settled ? magazine.ammo : Math.min(this.rounds, magazine.ammo);
    this.seen = magazine;
    if (!wanted || magazine.reloading || !this.rounds || now < this.readyAt) return false;
    // In a burst, counting from when the shot was due keeps the screen's rate from slowing it.
    this.readyAt = (now - this.readyAt < TICK_MS ? this.readyAt : now) + weapon.cooldown * TICK_MS;
    this.firedAt = now;
    this.rounds--;
    return true;
  }
}
