/** Draws a round's scenes on a canvas of one size. */

import { CRYSTAL, HEROES } from '../art/allies';
import { ENEMIES } from '../art/enemies';
import { FIGURE_TILE } from '../art/figure';
import { BASES, HEADS, WEAPONS } from '../art/items';
import { BONUSES } from '../art/tokens';
import type { Guides } from '../round/pilot';
import type { Mover, Scene } from '../round/reel';
import type { StructureId, WeaponId } from '../wire/content';
import { centreOf, TICKS_A_SECOND, type Point } from '../wire/grid';
import type { Effect, Frame, Round, Structure } from '../wire/round';
import { Aftermath, type Looks } from './aftermath';
import { paintBoss, paintPain, paintWarnings } from './alarms';
import { blankCanvas, Brush, penOf } from './brush';
import { paintMagazine, paintPlan, paintRanges, paintReach, paintSight, paintSite } from './guides';
import type { Lens } from './lens';
import { coreOf, paintTerrain } from './terrain';

const STRIDE_MS = 150;
const HOP = 0.05;
const RECOIL_MS = 140;
const FADING_TICKS = 3 * TICKS_A_SECOND;
const FRIENDLY = '#5cf29a';
const HOSTILE = '#ff5470';

export interface Shown {
  scene: Scene;
  /** Those that have happened since the scene before. */
  effects: Effect[];
  guides?: Guides;
  /** A tile that a lesson points at. */
  site?: number;
}

export class Painter {
  private readonly brush: Brush;
  private readonly backdrop: Brush;
  private readonly aftermath: Aftermath;
  private readonly core: Point;
  private routes: Frame['routes'] | null = null;
  /** Drives all that bobs and strides. It stands still for those who want less motion. */
  private beat = 0;

  constructor(
    canvas: HTMLCanvasElement,
    private readonly round: Round,
    private readonly lens: Lens,
    private readonly looks: Looks,
  ) {
    this.brush = new Brush(penOf(canvas, false), lens.tile);
    this.backdrop = new Brush(penOf(blankCanvas(lens.width, lens.height), false), lens.tile);
    this.aftermath = new Aftermath(round, lens, looks);
    this.core = lens.show(coreOf(round.map));
  }

  paint({ scene, effects, guides, site }: Shown, now: number): void {
    const { brush, lens, round, aftermath } = this;
    const { plan, sight } = guides ?? {};
    const hero = lens.show(scene.hero);
    this.beat = this.looks.motion ? now : 0;
    aftermath.advance(now, scene);
    for (const effect of effects) aftermath.take(effect, scene);

    const { x, y } = aftermath.jolt;
    brush.pen.setTransform(1, 0, 0, 1, x, y);
    this.paintBackdrop(scene.frame.routes);
    paintRanges(brush, lens, round, scene, this.looks.ranges || Boolean(plan), sight?.point);
    if (guides)
      paintReach(brush, hero, plan ? round.limits.reach : round.kit[scene.frame.weapon].range);
    for (const structure of scene.structures) this.paintStructure(structure, now);
    this.paintCore(scene.frame);
    this.paintDrops(scene.frame);
    this.paintEnemies(scene.enemies);
    paintWarnings(brush, lens, round, scene.frame);
    if (site !== undefined) paintSite(brush, lens, site, Math.sin(this.beat / 160));
    this.paintHero(scene, hero);
    aftermath.sparks.draw(brush, now);
    paintPain(brush, lens, aftermath.pain);
    paintBoss(brush, lens, round, scene);
    if (plan) paintPlan(brush, lens, plan);
    else if (sight) paintSight(brush, lens, round, scene, sight);
  }

  private bob({ x, y }: Point, tiles: number, periodMs: number): Point {
    return { x, y: y + Math.sin(this.beat / periodMs) * tiles * this.lens.tile };
  }

  private paintBackdrop(routes: Frame['routes']): void {
    if (routes !== this.routes && routes.join(';') !== this.routes?.join(';')) {
      paintTerrain(this.backdrop, this.lens, this.round, routes);
    }
    this.routes = routes;
    this.brush.pen.drawImage(this.backdrop.pen.canvas, 0, 0);
  }

  private paintStructure({ tile, item, health }: Structure, now: number): void {
    const { id } = this.round.kit[item];
    const at = this.lens.show(centreOf(tile));
    const head = HEADS[id];
    this.brush.stamp(BASES[id as StructureId], at);
    if (head) {
      const { angle, firedAt } = this.aftermath.turrets.get(tile) ?? { angle: -2.4, firedAt: 0 };
      const recoil = this.looks.motion ? Math.max(0, 1 - (now - firedAt) / RECOIL_MS) : 0;
      this.brush.swivel(head, { x: at.x, y: at.y - 0.06 * this.lens.tile }, angle, -0.1 * recoil);
    }
    if (health < 1) this.brush.bar(at, -0.36, 0.7, health, FRIENDLY);
  }

  private paintCore(frame: Frame): void {
    const share = frame.core / this.round.limits.core;
    const flashing = this.aftermath.isFlashing('core');
    if (share > 0) this.brush.stamp(CRYSTAL, this.bob(this.core, 0.04, 400), false, flashing);
    if (share < 1) this.brush.bar(this.core, -0.52, 1, Math.max(0, share), '#3fd0f5');
  }

  private paintDrops({ drops }: Frame): void {
    for (const [bonus, x, y, ticksLeft] of drops) {
      const at = this.lens.show({ x, y });
      this.brush.disc(at, 0.36, '#ffffff88');
      this.brush.ring(at, 0.36, '#fff', 0.05, 0, Math.min(1, ticksLeft / FADING_TICKS));
      this.brush.stamp(BONUSES[bonus], this.bob(at, 0.04, 180));
    }
  }

  private paintEnemies(enemies: Mover[]): void {
    const { brush, lens } = this;
    const shown = enemies.map((enemy) => ({ enemy, at: lens.show(enemy) }));
    shown.sort((a, b) => a.at.y - b.at.y);
    for (const { enemy, at } of shown) {
      const heading = lens.turn(enemy.heading);
      const stride = Math.floor(this.beat / STRIDE_MS + enemy.id / 3) % 2;
      const figure = ENEMIES[this.round.enemies[enemy.kind].id][stride];
      const leftward = (Math.abs(heading.x) > 2 ? heading.x : this.core.x - at.x) < 0;
      const hop = Math.abs(Math.sin(this.beat / 95 + enemy.id)) * HOP * lens.tile;
      brush.stamp(
        figure,
        { x: at.x, y: at.y - hop },
        leftward,
        this.aftermath.isFlashing(enemy.id),
      );
    }
    for (const { enemy, at } of shown) {
      const size = ENEMIES[this.round.enemies[enemy.kind].id][0].reach / FIGURE_TILE;
      if (enemy.health < 1) brush.bar(at, size + 0.04, 1.2 * size, enemy.health, HOSTILE);
    }
  }

  private paintHero(scene: Scene, at: Point): void {
    const { brush, round } = this;
    const { hero, frame } = scene;
    const aim = this.lens.show(hero.aim);
    const angle = Math.atan2(aim.y - at.y, aim.x - at.x);
    const stride = hero.moving ? Math.floor(this.beat / STRIDE_MS) % 2 : 0;
    const weapon = WEAPONS[round.kit[frame.weapon].id as WeaponId];
    const health = Math.max(0, frame.health / round.limits.health);
    brush.disc(at, 0.56, frame.frenzy ? '#ffb13d99' : '#ffffff44');
    brush.stamp(
      HEROES[round.colour][stride],
      at,
      aim.x < at.x,
      this.aftermath.isFlashing('player'),
    );
    brush.swivel(weapon, { x: at.x, y: at.y + 0.08 * brush.tile }, angle, 0.45, true);
    paintMagazine(brush, at, round, scene);
    if (health < 1) brush.bar(at, 0.64, 0.7, health, FRIENDLY);
  }
}
