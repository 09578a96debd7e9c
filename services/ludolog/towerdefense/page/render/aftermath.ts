/** What a round's effects leave on the screen: sparks, flashes, turned turrets and a shake. */

import { HIDES } from '../art/enemies';
import { text } from '../text/text';
import { between, centreOf, distance, TILE, tileAt, type Point } from '../wire/grid';
import type { Effect, Round } from '../wire/round';
import type { Lens } from './lens';
import type { Scene } from '../round/reel';
import * as sparks from './sparks';

const FLASH_MS = 110;
const SHAKE_MS = 260;
const PAIN_MS = 450;
const MUZZLE = 0.5 * TILE;
const SHELL_MS = 110;
/** A blow from further than this was spat. */
const ARMS_LENGTH = 1.7 * TILE;

/** The player's video settings, after their wish for less motion. */
export interface Looks {
  motion: boolean;
  shake: boolean;
  particles: boolean;
  ranges: boolean;
}

/** An enemy's id, or one of the two things that the player defends. */
type Victim = number | 'player' | 'core' | 'structure';

export class Aftermath {
  readonly sparks = new sparks.Sparks();
  /** By tile: where each turret last fired, and when. */
  readonly turrets = new Map<number, { angle: number; firedAt: number }>();
  private readonly struckAt = new Map<Victim, number>();
  private quake = { at: -Infinity, tiles: 0 };
  private painAt = -Infinity;
  private seen: Scene | null = null;
  private now = 0;
  private side = 1;

  constructor(
    private readonly round: Round,
    private readonly lens: Lens,
    private readonly looks: Looks,
  ) {}

  advance(now: number, scene: Scene): void {
    this.now = now;
    for (const [victim, at] of this.struckAt) if (now - at > FLASH_MS) this.struckAt.delete(victim);
    if (this.seen && this.seen.frame !== scene.frame) this.raiseDust(this.seen, scene);
    this.seen = scene;
  }

  /** How fresh the last blow to the player or the core is, from 1 down to 0. */
  get pain(): number {
    return this.looks.motion ? 1 - (this.now - this.painAt) / PAIN_MS : 0;
  }

  isFlashing(victim: Victim): boolean {
    return this.looks.motion && this.struckAt.has(victim);
  }

  /** How far the whole picture is thrown, in whole pixels. */
  get jolt(): Point {
    const left = this.looks.shake ? Math.max(0, 1 - (this.now - this.quake.at) / SHAKE_MS) : 0;
    const swing = (period: number) =>
      Math.round(Math.sin(this.now / period) * left * this.quake.tiles * this.lens.tile);
    return { x: swing(13), y: swing(17) };
  }

  take(effect: Effect, scene: Scene): void {
    switch (effect[0]) {
      case 'shot':
        return this.shot(effect[1], pointAt(effect, 2), pointAt(effect, 4));
      case 'hit':
        return this.hit(effect[1], effect[2], scene);
      case 'kill':
        return this.kill(effect[1], this.lens.show(pointAt(effect, 2)), effect[4]);
      case 'strike':
        return this.strike(effect[1], pointAt(effect, 2), pointAt(effect, 4));
      case 'wreck':
        return this.burst(this.lens.show(pointAt(effect, 2)), 0.9, '#7b7390', 0.08);
      case 'heal':
        return this.add(sparks.pulse(this.lens.show(pointAt(effect, 1)), 1.1, '#5cf29a'));
      case 'bonus':
        this.add(sparks.pulse(this.lens.show(pointAt(effect, 2)), 0.9, '#fff'));
        return this.say(this.lens.show(pointAt(effect, 2)), text().bonuses[effect[1]], '#8ff3ff');
    }
  }

  /** Building has no effect of its own. */
  private raiseDust({ structures: before }: Scene, { structures }: Scene): void {
    const stood = new Set(before.map(({ tile }) => tile));
    for (const { tile } of structures) {
      if (!stood.has(tile)) this.burst(this.lens.show(centreOf(tile)), 0.9, '#fff3d6', 0);
    }
  }

  private add(spark: sparks.Spark, delayMs = 0): void {
    this.sparks.add(spark, this.now + delayMs);
  }

  private say(at: Point, words: string, colour: string): void {
    this.add(sparks.caption(at, words, colour, this.looks.motion ? 0.5 : 0));
  }

  private burst(at: Point, radius: number, colour: string, shake: number): void {
    this.add(sparks.blast(at, radius * 0.7, colour));
    if (this.looks.particles) this.add(sparks.debris(at, radius, colour, Math.ceil(10 * radius)));
    if (shake) this.quake = { at: this.now, tiles: shake };
  }

  private shot(item: number, origin: Point, end: Point): void {
    const { id, sort, splash } = this.round.kit[item];
    const muzzle = between(origin, end, Math.min(1, MUZZLE / (distance(origin, end) || 1)));
    const [start, from, to] = [origin, muzzle, end].map((point) => this.lens.show(point));
    if (sort === 'turret') {
      const angle = Math.atan2(to.y - start.y, to.x - start.x);
      if (id !== 'tesla') this.turrets.set(tileAt(origin), { angle, firedAt: this.now });
    }
    if (id === 'tesla') this.add(sparks.lightning(start, to));
    else if (id === 'railgun') this.add(sparks.beam(from, to));
    else if (id === 'mortar') this.add(sparks.lob(from, to, '#ff8a3d'));
    else
      this.add(
        sparks.tracer(from, to, sort === 'turret' ? '#3f8cff' : '#ff9f2e', splash ? 0.16 : 0.1),
      );
    const colour = id === 'flak' ? '#eafff0' : '#ff8a3d';
    if (splash) this.add(sparks.blast(to, splash / TILE, colour), SHELL_MS);
    else if (sort === 'turret') this.add(sparks.blast(to, 0.24, '#bfe0ff'), SHELL_MS / 2);
  }

  private hit(id: number, damage: number, { enemies }: Scene): void {
    const enemy = enemies.find((found) => found.id === id);
    this.struckAt.set(id, this.now);
    if (!enemy) return;
    // Off to a side, and a different one each time, to stay clear of the last and of a bounty.
    const { x, y } = this.lens.show(enemy);
    this.side = -this.side;
    this.say({ x: x + 0.45 * this.side * this.lens.tile, y }, `${damage}`, '#fff');
  }

  private kill(kind: number, at: Point, bounty: number): void {
    const { id } = this.round.enemies[kind];
    if (id === 'colossus') this.burst(at, 2.6, '#ffb13d', 0.25);
    else this.burst(at, id === 'mite' ? 0.4 : 0.7, HIDES[id], 0);
    if (bounty) this.say(at, `+${bounty}`, '#ffd83d');
  }

  private strike(victim: Victim, origin: Point, end: Point): void {
    const [from, to] = [this.lens.show(origin), this.lens.show(end)];
    this.struckAt.set(victim, this.now);
    if (distance(origin, end) > ARMS_LENGTH) this.add(sparks.lob(from, to, '#c4f04a'));
    this.add(sparks.pulse(to, victim === 'structure' ? 0.45 : 0.8, '#ff3d5a'));
    if (victim === 'structure') return;
    this.quake = { at: this.now, tiles: 0.07 };
    this.painAt = this.now;
  }
}

const pointAt = (effect: Effect, index: number): Point => ({
  x: effect[index] as number,
  y: effect[index + 1] as number,
});
