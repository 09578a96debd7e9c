"""Hurting enemies, as weapons and turrets both do."""

from collections.abc import Iterable

from ludolog.towerdefense.content import BREEDS, Item
from ludolog.towerdefense.round.state import Enemy, Round


def within(enemies: Iterable[Enemy], x: int, y: int, reach: int) -> list[Enemy]:
    # Most are ruled out by x alone, which is far cheaper than the distance.
    left, right, limit = x - reach, x + reach, reach * reach
    return [
        enemy
        for enemy in enemies
        if left <= enemy.x <= right and (dx := enemy.x - x) * dx + (dy := enemy.y - y) * dy <= limit
    ]


def exposed(round_: Round, item: Item, x: int, y: int, reach: int) -> list[Enemy]:
    """Those near a point that the item can hit."""
    near = within(round_.enemies.values(), x, y, reach)
    if item.air and item.ground:
        return near
    return [enemy for enemy in near if enemy.flies == item.air]


def nearest_first(enemies: list[Enemy], x: int, y: int) -> list[Enemy]:
    return sorted(enemies, key=lambda enemy: (enemy.x - x) ** 2 + (enemy.y - y) ** 2)


def blast(round_: Round, item: Item, x: int, y: int) -> list[Enemy]:
    return nearest_first(exposed(round_, item, x, y, item.splash), x, y)[: item.targets]


def hurt(round_: Round, enemy: Enemy, damage: int, pierces: bool) -> int:
    """The damage done. A kill pays at once."""
    breed = BREEDS[enemy.breed]
    damage = damage if pierces else max(1, damage - breed.armour)
    enemy.health -= damage
    if enemy.health <= 0:
        del round_.enemies[enemy.id]
        round_.kills += 1
        round_.scrap += breed.bounty
        round_.bounties += breed.bounty
        round_.effects.append(("kill", enemy.breed, enemy.x, enemy.y, breed.bounty))
    return damage
