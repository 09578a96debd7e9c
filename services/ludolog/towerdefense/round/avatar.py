"""The player's body: it moves, recovers and picks things up, wherever its token is."""

from typing import Final

from ludolog.towerdefense.contracts.round import COLUMNS, ROWS, TILE
from ludolog.towerdefense.grid import CENTRES, tile_at
from ludolog.towerdefense.round.state import FULL_CORE, FULL_HEALTH, Drop, Round
from ludolog.towerdefense.round.works import is_near

STEPS: Final = {
    "0": (18, 0), "1": (13, 13), "2": (0, 18), "3": (-13, 13),
    "4": (-18, 0), "5": (-13, -13), "6": (0, -18), "7": (13, -13),
}  # fmt: skip
STEPS_PER_TICK: Final = 3
_MOST_SAVED: Final = 60
_CALM_TICKS: Final = 80
_TICKS_PER_POINT: Final = 4
_GRASP: Final = 200
_SCRAP: Final = 25
_MENDING: Final = 30
_FRENZY_TICKS: Final = 160


def appear(round_: Round) -> None:
    hero = round_.hero
    hero.x, hero.y = CENTRES[round_.terrain.routes[0][-3]]
    hero.aim = CENTRES[round_.terrain.routes[0][-4]]
    hero.ammo = [item.magazine for item in round_.kit]
    hero.steps_saved = _MOST_SAVED


def walk(round_: Round, steps: str) -> None:
    hero, ground = round_.hero, round_.ground.open
    steps = steps[: hero.steps_saved]
    hero.steps_saved -= len(steps)
    for step in steps:
        dx, dy = STEPS[step]
        if 0 <= hero.x + dx < COLUMNS * TILE and tile_at(hero.x + dx, hero.y) in ground:
            hero.x += dx
        if 0 <= hero.y + dy < ROWS * TILE and tile_at(hero.x, hero.y + dy) in ground:
            hero.y += dy


def live(round_: Round) -> None:
    """One tick."""
    hero, tick = round_.hero, round_.tick
    if hero.steps_saved < _MOST_SAVED:
        hero.steps_saved = min(_MOST_SAVED, hero.steps_saved + STEPS_PER_TICK)
    if hero.health < FULL_HEALTH and tick - hero.struck_at > _CALM_TICKS:
        hero.health += tick % _TICKS_PER_POINT == 0
    if round_.drops:
        round_.drops = [drop for drop in round_.drops if not _is_gone(round_, drop)]


def _is_gone(round_: Round, drop: Drop) -> bool:
    hero = round_.hero
    if not is_near((hero.x, hero.y), (drop.x, drop.y), _GRASP):
        return drop.until <= round_.tick
    match drop.bonus:
        case "scrap":
            round_.scrap += _SCRAP
        case "mend":
            hero.health = min(FULL_HEALTH, hero.health + _MENDING)
            round_.core = min(FULL_CORE, round_.core + _MENDING)
        case "frenzy":
            hero.frenzy_until = round_.tick + _FRENZY_TICKS
    round_.effects.append(("bonus", drop.bonus, drop.x, drop.y))
    return True
