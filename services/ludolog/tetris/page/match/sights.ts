/** One's own aim: it shows at once, and is sent again until the mirror agrees. */

import type { Link } from '@webclient/api/socket';
import { attackersOf, victimOf } from './crossfire';
import type { LiveGame } from './liveGame';
import { neighbour } from './scene';
import { TACTICS, type Aim, type Command } from './wire';

/** Someone who steps through many rivals sends only some of the steps. */
const GAP_MS = 250;
const RESEND_MS = 2000;

export interface Crossfire {
  target: number | null;
  attackers: number[];
}

export class Sights {
  private wish: Aim | null = null;
  private sent: { aim: Aim; at: number } | null = null;

  constructor(
    private readonly game: LiveGame,
    private readonly link: Link,
  ) {}

  /** With a single opponent there is nothing to choose. */
  get useful(): boolean {
    const { match, seat, inPlay } = this.game;
    return inPlay && seat !== null && match.mode === 'versus' && this.opponents.length > 1;
  }

  /** Once a chosen rival has fallen, the server draws from all of them. */
  get aim(): Aim {
    const { game } = this;
    const aim = this.wish ?? this.logged;
    return typeof aim === 'number' && game.isOut(aim) ? 'random' : aim;
  }

  get crossfire(): Crossfire {
    const { game, aim } = this;
    if (game.seat === null || !this.useful) return { target: null, attackers: [] };
    const target = typeof aim === 'number' ? aim : victimOf(game, game.seat);
    return { target, attackers: attackersOf(game, game.seat) };
  }

  /** A seat that cannot be attacked is only followed. */
  take(aim: Aim): void {
    if (typeof aim === 'number') this.game.follow(aim);
    if (this.useful && (typeof aim !== 'number' || this.opponents.includes(aim))) this.wish = aim;
  }

  /** Chooses the next rival, or the one before. */
  step(step: 1 | -1): void {
    const { aim, opponents, game } = this;
    const seat =
      typeof aim === 'number'
        ? neighbour(opponents, aim, step)
        : (game.followed.find((seat) => opponents.includes(seat)) ?? opponents.at(0));
    if (seat !== undefined) this.take(seat);
  }

  /** Goes through the tactics, then a chosen rival. */
  cycle(): void {
    const { aim } = this;
    const next = typeof aim === 'number' ? 'random' : TACTICS.at(TACTICS.indexOf(aim) + 1);
    if (next) this.take(next);
    else this.step(1);
  }

  tick(now: number): void {
    const { wish, sent, game } = this;
    if (wish === null || wish === this.logged || !game.inPlay || game.phase === 'stale') return;
    if (sent && now - sent.at < (sent.aim === wish ? RESEND_MS : GAP_MS)) return;
    if (wish !== this.aim) return;
    const command: Command = { type: 'aim', at: wish };
    this.link.send(command);
    this.sent = { aim: wish, at: now };
  }

  private get logged(): Aim {
    const { match, seat } = this.game;
    return seat === null ? 'random' : match.seats[seat].aim;
  }

  private get opponents(): number[] {
    const { game } = this;
    if (game.seat === null) return [];
    return game.match.opponentsOf(game.seat).filter((seat) => !game.isOut(seat));
  }
}
