"""Structures: putting them up, what they do, and how they shape the enemies' way."""

from operator import attrgetter
from typing import Final

from ludolog.towerdefense import grid
from ludolog.towerdefense.content import Item
from ludolog.towerdefense.contracts.round import TILE
from ludolog.towerdefense.grid import CENTRES
from ludolog.towerdefense.round.harm import blast, exposed, hurt, nearest_first
from ludolog.towerdefense.round.state import FULL_CORE, FULL_HEALTH, Enemy, Round, Structure

_IDLE_TICKS: Final = 4
_ARC: Final = 3 * TILE // 2
_DISTANCE: Final = attrgetter("distance")


def is_near(spot: tuple[int, int], other: tuple[int, int], reach: int) -> bool:
    return (spot[0] - other[0]) ** 2 + (spot[1] - other[1]) ** 2 <= reach * reach


def survey(round_: Round) -> None:
    """Work the terrain out again, after a structure came or went."""
    ground, terrain = round_.ground, round_.terrain
    items = {tile: round_.kit[each.item] for tile, each in round_.structures.items()}
    terrain.core_tile = ground.core
    terrain.solid = {tile for tile, item in items.items() if item.is_solid}
    terrain.onward, terrain.distance = grid.flow(ground, terrain.solid)
    terrain.routes = [grid.route(terrain.onward, gate) for gate in ground.gates]
    terrain.slow = {
        near: item.slow
        for tile, item in items.items()
        if item.slow
        for near in range(grid.TILES)
        if is_near(CENTRES[tile], CENTRES[near], item.range)
    }
    for enemy in round_.enemies.values():
        enemy.stride = 0


def build(round_: Round, name: str, tile: int) -> None:
    index = round_.index_of(name)
    assert index is not None
    round_.scrap -= round_.kit[index].cost
    round_.has_built = True
    round_.structures[tile] = Structure(index, round_.kit[index].health)
    survey(round_)


def sell(round_: Round, tile: int) -> None:
    structure = round_.structures.pop(tile)
    item = round_.kit[structure.item]
    round_.scrap += item.cost * structure.health // item.health // 2
    survey(round_)


def batter(round_: Round, tile: int, damage: int) -> None:
    if (structure := round_.structures.get(tile)) is None:
        return  # An earlier blow of this tick has wrecked it.
    structure.health -= damage
    if structure.health <= 0:
        del round_.structures[tile]
        round_.effects.append(("wreck", structure.item, *CENTRES[tile]))
        survey(round_)


def operate(round_: Round) -> None:
    tick = round_.tick
    for tile, structure in round_.structures.items():
        if structure.ready_at > tick or not (item := round_.kit[structure.item]).cooldown:
            continue
        worked = _repair(round_, item, tile) if item.repair else _fire(round_, structure, tile)
        structure.ready_at = tick + (item.cooldown if worked else _IDLE_TICKS)


def _fire(round_: Round, turret: Structure, tile: int) -> bool:
    item, (x, y) = round_.kit[turret.item], CENTRES[tile]
    if not (in_range := exposed(round_, item, x, y, item.range)):
        return False
    first = min(in_range, key=_DISTANCE)
    victims = blast(round_, item, first.x, first.y) if item.splash else _arcs(round_, item, first)
    for enemy in [first] if item.splash else victims:
        round_.effects.append(("shot", turret.item, x, y, enemy.x, enemy.y))
        x, y = enemy.x, enemy.y
    for enemy in victims:
        hurt(round_, enemy, item.damage, item.pierces)
    return True


def _arcs(round_: Round, item: Item, first: Enemy) -> list[Enemy]:
    if item.targets == 1:
        return [first]
    near = exposed(round_, item, first.x, first.y, _ARC)
    return nearest_first(near, first.x, first.y)[: item.targets]


def _repair(round_: Round, post: Item, tile: int) -> bool:
    spot, hero, mended = CENTRES[tile], round_.hero, False
    for other, structure in round_.structures.items():
        full = round_.kit[structure.item].health
        if structure.health < full and is_near(spot, CENTRES[other], post.range):
            structure.health, mended = min(full, structure.health + post.repair), True
    if round_.core < FULL_CORE and is_near(spot, CENTRES[round_.terrain.core_tile], post.range):
        round_.core, mended = min(FULL_CORE, round_.core + post.repair // 2), True
    if hero.health < FULL_HEALTH and is_near(spot, (hero.x, hero.y), post.range):
        hero.health, mended = min(FULL_HEALTH, hero.health + post.repair), True
    if mended:
        round_.effects.append(("heal", *spot))
    return mended
