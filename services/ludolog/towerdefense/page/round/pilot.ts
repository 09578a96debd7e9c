/** Turns what the player's hands are doing into commands, and into a scene that does not wait. */

import { signal } from '@preact/signals';
import { Refusal } from '@webclient/api/http';
import type { ItemId } from '../wire/content';
import { between, distance, TILE, tileAt, type Point } from '../wire/grid';
import { structuresOf, type Effect, type Frame, type Hand } from '../wire/round';
import { aimOf, onMap, sightOf, type Sight } from './aiming';
import type { LiveRound, Standing } from './liveRound';
import { obstacleTo, type Plan, type Tool } from './placing';
import type { Scene } from './reel';
import { Trigger } from './trigger';
import { headingOf } from './walker';

const STEER_MS = 100;
/** A press shorter than this is one shot. */
const BURST_AFTER_MS = 140;

/** A refusal that the page need not ask the server for. */
const foreseen = (reason: string) => new Refusal('bad_move', reason, { reason });

/** What only the player sees. */
export interface Guides {
  sight: Sight | null;
  plan: Plan | null;
}

interface Driven {
  scene: Scene;
  guides?: Guides;
  /** The player's shot, if one leaves now. */
  effects: Effect[];
}

export class Pilot {
  readonly tool = signal<Tool | null>(null);
  /** The way the player wants to go, on the map. */
  course: Point = { x: 0, y: 0 };
  /** Null while the keyboard or the thumb buttons are in use. */
  pointer: Point | null = null;
  aiming = false;
  assist = true;

  private pressed = false;
  private heldMs = 0;
  private shot: 'asked' | 'sent' | null = null;
  private facing: Point = { x: -TILE, y: 0 };
  private sight: Sight = { point: { x: 0, y: 0 }, target: null };
  private steered = { at: -Infinity, hand: 'rest', aim: '', standing: null as Standing | null };
  private readonly trigger = new Trigger();

  constructor(private readonly live: LiveRound) {}

  press(): void {
    if (!this.live.running) return;
    if (this.tool.value) return this.useTool();
    this.pressed = true;
    this.heldMs = 0;
    this.shot = 'asked';
  }

  release(): void {
    this.pressed = false;
  }

  letGo(): void {
    this.course = { x: 0, y: 0 };
    this.pressed = this.aiming = false;
  }

  /** Taking the tool that is in hand puts it away. */
  take(tool: Tool | null): void {
    const name = (held: Tool | null) => (held === 'sell' ? held : held?.id);
    this.tool.value = name(tool) === name(this.tool.value) ? null : tool;
    this.pressed = false;
  }

  reload(): void {
    const [standing, frame] = this.state();
    const full = frame.ammo === standing.round.kit[frame.weapon].magazine;
    if (this.live.running && !full && !frame.reloading) this.live.send({ type: 'reload' });
  }

  equip(item: ItemId): void {
    this.take(null);
    if (!this.live.running) return;
    if (this.state()[1].reloading) this.live.complaint.value = foreseen('reloading');
    else this.live.send({ type: 'equip', item });
  }

  equipNext(): void {
    const [{ round }, frame] = this.state();
    const weapons = round.kit.filter(({ sort }) => sort === 'weapon');
    const next = weapons[(weapons.indexOf(round.kit[frame.weapon]) + 1) % weapons.length];
    if (weapons.length > 1) this.equip(next.id);
  }

  /** Plays one animation frame. Only the enemies of `past` are kept: the rest does not wait. */
  drive(past: Scene, now: number, elapsedMs: number): Driven {
    const [{ round, walker }, frame] = this.state();
    const { running } = this.live;
    const { pointer, assist, course } = this;
    walker.advance(running ? headingOf(course) : null, elapsedMs);
    if (walker.moving) this.facing = { x: course.x * TILE, y: course.y * TILE };

    const { position } = walker;
    const weapon = round.kit[frame.weapon];
    const sight = sightOf({ position, weapon, pointer, assist }, past.enemies, round.enemies);
    const ahead = { x: position.x + 3 * this.facing.x, y: position.y + 3 * this.facing.y };
    this.sight = sight ?? { point: ahead, target: null };
    const hero = { ...position, aim: this.sight.point, moving: walker.moving };
    const scene = { frame, hero, enemies: past.enemies, structures: structuresOf(frame) };
    if (!running) return { scene, effects: [] };

    this.heldMs += elapsedMs;
    this.steer(now);
    return { scene, guides: { sight, plan: this.plan() }, effects: this.fire(now) };
  }

  private state(): [Standing, Frame] {
    const [standing, frame] = [this.live.standing.peek(), this.live.latest.peek()];
    if (!standing || !frame) throw new Error('A round is piloted only after its first snapshot.');
    return [standing, frame];
  }

  private get hand(): Hand {
    if (this.pressed && this.heldMs >= BURST_AFTER_MS) return 'fire';
    return this.aiming ? 'aim' : 'rest';
  }

  private steer(now: number, urgent = false): void {
    const [standing] = this.state();
    const { hand, steered } = this;
    const aim = aimOf(this.sight);
    const reaimed = hand !== 'rest' && JSON.stringify(aim) !== steered.aim;
    const changed = standing.walker.unsent || reaimed;
    const due = changed && (urgent || now - steered.at >= STEER_MS);
    if (!due && hand === steered.hand && standing === steered.standing) return;
    const { seq, steps } = standing.walker.dispatch();
    this.live.send({ type: 'steer', seq, aim: aim.aim, steps, target: aim.target, hand });
    this.steered = { at: now, hand, aim: JSON.stringify(aim), standing };
  }

  private fire(now: number): Effect[] {
    const [{ round, walker }, frame] = this.state();
    const weapon = round.kit[frame.weapon];
    if (frame.reloading || !frame.ammo) this.shot = null;
    if (this.shot === 'asked') {
      this.live.send({ type: 'shoot', ...aimOf(this.sight) });
      this.shot = 'sent';
    }
    if (!this.trigger.pull(this.shot === 'sent' || this.hand === 'fire', weapon, frame, now))
      return [];
    this.shot = null;
    const from = walker.position;
    const full = weapon.range / (distance(from, this.sight.point) || 1);
    const stops = weapon.splash || (this.sight.target && weapon.targets < 2);
    const to = between(from, this.sight.point, stops ? Math.min(1, full) : full);
    return [['shot', frame.weapon, from.x, from.y, to.x, to.y]];
  }

  private plan(): Plan | null {
    const [{ round, walker }, frame] = this.state();
    const tool = this.tool.peek();
    if (!tool) return null;
    const tile = tileAt(onMap(this.pointer ?? walker.position));
    return { tool, tile, obstacle: obstacleTo({ tool, tile }, round, frame, walker.position) };
  }

  private useTool(): void {
    const plan = this.plan();
    if (!plan) return;
    const { tool, tile, obstacle } = plan;
    this.live.complaint.value = obstacle && foreseen(obstacle);
    if (obstacle) return;
    // The server measures the reach from where it last heard that the player was.
    this.steer(this.steered.at, true);
    this.live.send(
      tool === 'sell' ? { type: 'sell', tile } : { type: 'build', item: tool.id, tile },
    );
    // Walls come in rows; after anything else, the weapon is wanted back.
    if (tool === 'sell' || tool.id !== 'wall') this.take(null);
  }
}
