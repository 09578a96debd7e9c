"""Items, enemies and levels: read from `data/`, and checked as they are.

They are part of the rules. A released figure can change only in a new rules version.
"""

import re
import tomllib
from pathlib import Path
from typing import Annotated, Any, Final, Literal

import msgspec
from msgspec import Meta, Struct

from ludolog.towerdefense import grid
from ludolog.towerdefense.contracts.round import COLUMNS, ROWS
from ludolog.towerdefense.contracts.terms import Difficulty, ItemId

Count = Annotated[int, Meta(ge=0)]
Positive = Annotated[int, Meta(gt=0)]
Sort = Literal["weapon", "turret", "building"]

_NEEDED: Final[dict[Sort, tuple[str, ...]]] = {
    "weapon": ("damage", "range", "cooldown", "magazine", "reload", "targets"),
    "turret": ("damage", "range", "cooldown", "targets", "cost", "health"),
    "building": ("cost", "health"),
}


def _check(holds: object, fault: str) -> None:
    if not holds:
        raise ValueError(fault)


class _Data(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Branch(_Data, frozen=True):
    stat: Literal["damage", "range", "cooldown", "magazine", "reload", "splash", "targets"]
    step: Annotated[int, Meta(ge=-30)]
    prices: tuple[Positive, Positive, Positive]


class Item(_Data, frozen=True):
    id: ItemId
    sort: Sort
    price: Count = 0
    cost: Count = 0
    health: Count = 0
    damage: Count = 0
    range: Count = 0
    cooldown: Count = 0
    magazine: Count = 0
    reload: Count = 0
    splash: Count = 0
    targets: Count = 0
    pierces: bool = False
    ground: bool = False
    air: bool = False
    slow: Annotated[int, Meta(ge=0, lt=100)] = 0
    repair: Count = 0
    branches: tuple[Branch, ...] = ()

    def __post_init__(self) -> None:
        for stat in (*_NEEDED[self.sort], *(branch.stat for branch in self.branches)):
            _check(getattr(self, stat), f"{self.id} needs a {stat}")
        branches = 0 if self.sort == "building" else 2
        _check(len(self.branches) == branches, f"{self.id} needs {branches} branches")

    @property
    def is_solid(self) -> bool:
        return not self.slow


class Breed(_Data, frozen=True):
    """A kind of enemy."""

    id: ItemId
    health: Positive
    speed: Annotated[int, Meta(gt=0, le=60)]
    radius: Positive
    damage: Positive
    reach: Positive
    cooldown: Positive
    bounty: Positive
    armour: Count = 0
    flies: bool = False
    raids: bool = False
    heals: Count = 0


class Group(_Data, frozen=True):
    enemy: str
    count: Positive
    gate: Positive
    gap: Positive


class Wave(_Data, frozen=True):
    at: Positive
    groups: Annotated[tuple[Group, ...], Meta(min_length=1)]


class Level(_Data, frozen=True):
    id: ItemId
    introduces: str
    ticks: Positive
    scrap: Count
    reward: Count
    toughness: Positive
    map: tuple[str, ...]
    waves: Annotated[tuple[Wave, ...], Meta(min_length=1)]

    def __post_init__(self) -> None:
        self._check_map()
        starts = [wave.at for wave in self.waves]
        _check(starts == sorted(set(starts)), f"the waves of {self.id} are out of order")
        for wave in self.waves:
            for group in wave.groups:
                gates = len(grid.ground(self.map).gates)
                _check(group.gate <= gates, f"{self.id} has no gate {group.gate}")
                last = wave.at + group.count * group.gap
                _check(last < self.ticks, f"{self.id} ends before its wave at {wave.at} is out")

    def _check_map(self) -> None:
        rows_fit = all(re.fullmatch(f"[.#C1-4]{{{COLUMNS}}}", row) for row in self.map)
        _check(rows_fit and len(self.map) == ROWS, f"the map of {self.id} is malformed")
        marks = "".join(sorted(re.findall("[C1-4]", "".join(self.map))))
        _check(marks in ("1C", "12C", "123C", "1234C"), f"{self.id} needs one core, and gates")
        ground = grid.ground(self.map)
        onward = grid.flow(ground, set()).onward
        cut_off = [tile for tile in ground.open if tile != ground.core and onward[tile] == tile]
        _check(not cut_off, f"some ground of {self.id} has no way to the core")


class Scaling(_Data, frozen=True):
    health: Positive
    coins: Positive


class Hold(_Data, frozen=True):
    step: Positive
    growth: Positive
    level: Level


class Content(_Data, frozen=True):
    items: tuple[Item, ...]
    enemies: tuple[Breed, ...]
    levels: tuple[Level, ...]
    difficulties: Annotated[dict[Difficulty, Scaling], Meta(min_length=3)]
    hold: Hold

    def __post_init__(self) -> None:
        for named in (self.items, self.enemies, self.levels):
            _check(len({each.id for each in named}) == len(named), "an id is used twice")
        _check(self.items[0].sort == "weapon" and not self.items[0].price, "no first weapon")
        known, met = {breed.id for breed in self.enemies}, set[str]()
        for level in (*self.levels, self.hold.level):
            breeds = {group.enemy for wave in level.waves for group in wave.groups}
            _check(breeds <= known, f"{level.id} has an unknown enemy")
            if level is not self.hold.level:
                new = breeds - met
                _check(new == {level.introduces}, f"{level.id} must bring one new enemy, its own")
                met |= new


def read_data() -> dict[str, Any]:
    files = sorted(Path(__file__).with_name("data").glob("*.toml"))
    return {key: v for file in files for key, v in tomllib.loads(file.read_text("utf-8")).items()}


CONTENT: Final = msgspec.convert(read_data(), Content)
ITEMS: Final = {item.id: item for item in CONTENT.items}
BREEDS: Final = CONTENT.enemies
LEVELS: Final = CONTENT.levels
