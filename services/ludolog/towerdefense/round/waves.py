"""When enemies come. A campaign level plays its waves once, and hold plays them for ever."""

import bisect
from functools import cache
from typing import Any, Final, NamedTuple

from ludolog.towerdefense.content import BREEDS, CONTENT, LEVELS
from ludolog.towerdefense.grid import CENTRES
from ludolog.towerdefense.round.state import Enemy, Round

MOST_ENEMIES: Final = 120
"""Further ones wait at their gates. It keeps a player's download under 15 KB a second."""

_BREED: Final = {breed.id: index for index, breed in enumerate(BREEDS)}
_LEVEL: Final = {level.id: level for level in (*LEVELS, CONTENT.hold.level)}


class Arrival(NamedTuple):
    at: int
    breed: int
    gate: int


@cache
def _timetable(level: str) -> list[Arrival]:
    return sorted(
        Arrival(wave.at + number * group.gap, _BREED[group.enemy], group.gate)
        for wave in _LEVEL[level].waves
        for group in wave.groups
        for number in range(group.count)
    )


def _next_arrival(round_: Round, skip: int = 0) -> Arrival | None:
    timetable = _timetable(round_.level.id)
    lap, index = divmod(round_.spawned + skip, len(timetable))
    if lap and round_.length:
        return None
    at, breed, gate = timetable[index]
    return Arrival(lap * round_.level.ticks + at, breed, gate)


def schedule(round_: Round) -> None:
    arrival = _next_arrival(round_)
    round_.spawn_at = arrival.at if arrival else None


def is_spawn_due(round_: Round) -> bool:
    at = round_.spawn_at
    return at is not None and at <= round_.tick and len(round_.enemies) < MOST_ENEMIES


def is_last_of_tick(round_: Round) -> bool:
    following = _next_arrival(round_, skip=1)
    return following is None or following.at > round_.tick


def spawn(round_: Round) -> None:
    arrival = _next_arrival(round_)
    assert arrival
    breed, gate = BREEDS[arrival.breed], round_.ground.gates[arrival.gate - 1]
    health, distance = breed.health * round_.toughness // 100, round_.terrain.distance[gate]
    enemy = Enemy(
        round_.spawned, arrival.breed, breed.flies, health, health, *CENTRES[gate], distance
    )
    round_.enemies[enemy.id] = enemy
    round_.spawned += 1
    schedule(round_)


def is_step_due(round_: Round) -> bool:
    return round_.tick >= round_.harder_at


def raise_difficulty(round_: Round) -> None:
    round_.toughness += round_.toughness * CONTENT.hold.growth // 100
    round_.harder_at += CONTENT.hold.step


def forecast(round_: Round) -> tuple[int, dict[str, Any] | None]:
    """How many waves have begun, and the next."""
    level = round_.level
    lap, tick = (0, round_.tick) if round_.length else divmod(round_.tick, level.ticks)
    begun = lap * len(level.waves) + bisect.bisect(level.waves, tick, key=lambda wave: wave.at)
    if round_.length and begun == len(level.waves):
        return begun, None
    lap, index = divmod(begun, len(level.waves))
    wave = level.waves[index]
    return begun, {
        "at": lap * level.ticks + wave.at,
        "surge": wave is level.waves[-1],
        "groups": [(_BREED[group.enemy], group.count, group.gate) for group in wave.groups],
    }
