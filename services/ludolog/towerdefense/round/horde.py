"""What enemies do. Each looks around every few ticks, and goes straight on in between."""

from math import isqrt
from typing import Final

from ludolog.towerdefense.content import BREEDS, Breed
from ludolog.towerdefense.contracts.round import TILE
from ludolog.towerdefense.grid import CENTRES, tile_at
from ludolog.towerdefense.round import works
from ludolog.towerdefense.round.harm import within
from ludolog.towerdefense.round.state import Enemy, Round, Victim

_LONGEST_STRIDE: Final = 8
_STRIDE_UNITS: Final = 120
"""Under half a tile, so that a stride never carries a walker past the tile that it heads for."""
_LANES: Final = [(0, 0), (40, -24), (-32, 40), (24, 44), (-44, -28), (44, 12), (-12, -44)]
"""Offsets from the centres of tiles, so that a crowd does not walk in one line."""
_HEALING_RANGE: Final = 2 * TILE
_HALF_TILE: Final = TILE // 2


def march(round_: Round) -> None:
    for enemy in round_.enemies.values():
        if not enemy.stride:
            _look_around(round_, enemy)
        enemy.stride -= 1
        enemy.x += enemy.dx
        enemy.y += enemy.dy


def _look_around(round_: Round, enemy: Enemy) -> None:
    breed, terrain, hero = BREEDS[enemy.breed], round_.terrain, round_.hero
    tile = tile_at(enemy.x, enemy.y)
    ahead = terrain.core_tile if enemy.flies else terrain.onward[tile]
    blocked = ahead == terrain.core_tile or ahead in terrain.solid
    prey = ahead if blocked and _reaches(enemy, breed, ahead) else None
    if breed.raids and prey is None:
        prey = _raid(round_, enemy, breed)
    if breed.heals and enemy.heals_at <= round_.tick:
        _heal_others(round_, enemy, breed)
    if prey is not None:
        enemy.dx, enemy.dy, enemy.stride = 0, 0, _LONGEST_STRIDE // 2
        _swing(round_, enemy, "core" if prey == terrain.core_tile else "structure", prey)
        return
    if (dx := hero.x - enemy.x) * dx + (dy := hero.y - enemy.y) * dy <= breed.reach * breed.reach:
        _swing(round_, enemy, "player", tile)
    slow = 0 if enemy.flies else terrain.slow.get(tile, 0)
    way = _head_for(enemy, ahead, breed.speed * (100 - slow) // 100 or 1)
    enemy.distance = way + terrain.distance[ahead]


def _reaches(enemy: Enemy, breed: Breed, tile: int) -> bool:
    x, y = CENTRES[tile]
    return (x - enemy.x) ** 2 + (y - enemy.y) ** 2 <= (breed.reach + _HALF_TILE) ** 2


def _raid(round_: Round, enemy: Enemy, breed: Breed) -> int | None:
    for tile, structure in round_.structures.items():
        item = round_.kit[structure.item]
        if (item.damage or item.repair) and _reaches(enemy, breed, tile):
            return tile
    core = round_.terrain.core_tile
    return core if _reaches(enemy, breed, core) else None


def _heal_others(round_: Round, mender: Enemy, breed: Breed) -> None:
    near = within(round_.enemies.values(), mender.x, mender.y, _HEALING_RANGE)
    hurt = [each for each in near if each.health < each.full and each.breed != mender.breed]
    for enemy in hurt:
        enemy.health = min(enemy.full, enemy.health + breed.heals * round_.toughness // 100)
    if hurt:
        mender.heals_at = round_.tick + breed.cooldown
        round_.effects.append(("heal", mender.x, mender.y))


def _head_for(enemy: Enemy, tile: int, speed: int) -> int:
    """How far that is."""
    (x, y), (lane_x, lane_y) = CENTRES[tile], _LANES[enemy.id % len(_LANES)]
    dx, dy = x + lane_x - enemy.x, y + lane_y - enemy.y
    way = isqrt(dx * dx + dy * dy) or 1
    enemy.dx, enemy.dy = (dx * speed + way // 2) // way, (dy * speed + way // 2) // way
    enemy.stride = min(_LONGEST_STRIDE, _STRIDE_UNITS // speed)
    return way


def _swing(round_: Round, enemy: Enemy, victim: Victim, tile: int) -> None:
    if enemy.ready_at <= round_.tick:
        enemy.ready_at = round_.tick + BREEDS[enemy.breed].cooldown
        round_.blows.append((enemy.id, victim, tile))


def strike(round_: Round) -> None:
    hero = round_.hero
    for striker, victim, tile in round_.blows:
        enemy = round_.enemies[striker]
        damage, spot = BREEDS[enemy.breed].damage, CENTRES[tile]
        if victim == "player":
            hero.health, hero.struck_at = max(0, hero.health - damage), round_.tick
            spot = hero.x, hero.y
        elif victim == "core":
            round_.core = max(0, round_.core - damage)
        else:
            works.batter(round_, tile, damage)
        round_.effects.append(("strike", victim, enemy.x, enemy.y, *spot))
    round_.blows.clear()
