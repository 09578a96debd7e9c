"""The guards and effects of the player's loop: reload, aim, shoot, damage, points, bonus."""

from math import isqrt
from typing import Final

from ludolog.sdk import Draws
from ludolog.towerdefense.content import BREEDS
from ludolog.towerdefense.grid import tile_at
from ludolog.towerdefense.round.harm import blast, hurt, within
from ludolog.towerdefense.round.state import Bonus, Drop, Enemy, Round, Shot

STEADY_TICKS: Final = 15
_BONUSES: Final[tuple[Bonus, ...]] = ("scrap", "scrap", "mend", "frenzy")
_LUCK: Final = 32
"""So one in eight of the player's killing shots drops a bonus."""
_DROP_TICKS: Final = 240
_SHOT_WIDTH: Final = 30


def needs_reload(round_: Round) -> bool:
    hero = round_.hero
    return (hero.wants_reload or not hero.ammo[hero.weapon]) and not round_.closing


def start_reload(round_: Round) -> None:
    hero = round_.hero
    hero.reloaded_at = round_.tick + round_.weapon.reload
    hero.wants_reload = hero.wants_shot = False


def has_reloaded(round_: Round) -> bool:
    return round_.tick >= round_.hero.reloaded_at or round_.closing


def refill(round_: Round) -> None:
    round_.hero.ammo[round_.hero.weapon] = round_.weapon.magazine
    raise_weapon(round_)


def wants_to_aim(round_: Round) -> bool:
    hero = round_.hero
    if (hero.hand == "rest" and not hero.wants_shot) or round_.tick < hero.ready_at:
        return False
    return not (round_.closing or needs_reload(round_))


def raise_weapon(round_: Round) -> None:
    round_.hero.aiming_since = round_.tick


def _must_lower(round_: Round) -> bool:
    """The net leaves aiming only by a shot, so lowering the weapon is one that hits nothing."""
    return round_.closing or needs_reload(round_)


def lets_go(round_: Round) -> bool:
    hero = round_.hero
    pulls = (hero.hand == "fire" or hero.wants_shot) and round_.tick >= hero.ready_at
    return pulls or _must_lower(round_)


def is_steady(round_: Round) -> bool:
    return round_.tick - round_.hero.aiming_since >= STEADY_TICKS


def shoot(round_: Round) -> None:
    if _must_lower(round_):
        round_.shot = Shot()
        return
    hero, weapon = round_.hero, round_.weapon
    hero.ammo[hero.weapon] -= 1
    hero.ready_at, hero.wants_shot = round_.tick + weapon.cooldown, False
    damage = weapon.damage * (3 if is_steady(round_) else 2) // 2
    damage *= 2 if round_.tick < hero.frenzy_until else 1
    victims, end = _trace(round_)
    round_.shot = Shot(round_.tick + 1, damage, weapon.pierces, [each.id for each in victims])
    round_.effects.append(("shot", hero.weapon, hero.x, hero.y, *end))


def _trace(round_: Round) -> tuple[list[Enemy], tuple[int, int]]:
    """Whom the shot will hit, and where it stops."""
    hero, weapon = round_.hero, round_.weapon
    target = None if hero.target is None else round_.enemies.get(hero.target)
    x, y = (target.x, target.y) if target else hero.aim
    dx, dy = (x - hero.x, y - hero.y) if (x, y) != (hero.x, hero.y) else (1, 0)
    length = isqrt(dx * dx + dy * dy)
    victims = _in_line(round_, dx, dy, length)[: 1 if weapon.splash else weapon.targets]
    flight = min(length, weapon.range) if weapon.splash else weapon.range
    end = hero.x + dx * flight // length, hero.y + dy * flight // length
    if victims and (weapon.splash or len(victims) == weapon.targets):
        end = victims[-1].x, victims[-1].y
    return blast(round_, weapon, *end) if weapon.splash else victims, end


def _in_line(round_: Round, dx: int, dy: int, length: int) -> list[Enemy]:
    hero, found = round_.hero, []
    for enemy in within(round_.enemies.values(), hero.x, hero.y, round_.weapon.range):
        x, y = enemy.x - hero.x, enemy.y - hero.y
        along, aside = x * dx + y * dy, abs(x * dy - y * dx)
        if along >= 0 and aside <= (BREEDS[enemy.breed].radius + _SHOT_WIDTH) * length:
            found.append((along, enemy.id))
    return [round_.enemies[each] for _, each in sorted(found)]


def hits(round_: Round) -> bool:
    shot = round_.shot
    landed = round_.tick >= shot.lands_at and not round_.closing
    return landed and any(each in round_.enemies for each in shot.victims)


def misses(round_: Round) -> bool:
    return (round_.tick >= round_.shot.lands_at or round_.closing) and not hits(round_)


def wound(round_: Round) -> None:
    shot = round_.shot
    for enemy in filter(None, map(round_.enemies.get, shot.victims)):
        round_.effects.append(("hit", enemy.id, hurt(round_, enemy, shot.damage, shot.pierces)))
        if enemy.health <= 0:
            shot.last_kill = enemy.x, enemy.y


def try_luck(round_: Round) -> None:
    assert round_.shot.last_kill
    draw = Draws(round_.seed, f"bonus/{round_.kills}").below(_LUCK)
    if draw < len(_BONUSES) and tile_at(*round_.shot.last_kill) in round_.ground.open:
        round_.shot.bonus = _BONUSES[draw]


def drop_bonus(round_: Round) -> None:
    bonus, spot = round_.shot.bonus, round_.shot.last_kill
    assert bonus and spot  # noqa: PT018
    round_.drops.append(Drop(bonus, *spot, round_.tick + _DROP_TICKS))
