"""What a round consists of. All of it is plain data, so that it can go into a snapshot."""

from dataclasses import dataclass, field
from typing import Any, Final, Literal

from ludolog.towerdefense import grid
from ludolog.towerdefense.content import CONTENT, LEVELS, Item, Level
from ludolog.towerdefense.contracts.round import Hand, Why
from ludolog.towerdefense.contracts.terms import Result, Terms
from ludolog.towerdefense.wiring import Marking

FULL_HEALTH: Final = 100
FULL_CORE: Final = 300

Bonus = Literal["scrap", "mend", "frenzy"]
Victim = Literal["player", "core", "structure"]


@dataclass(slots=True)
class Hero:
    """The player's avatar."""

    x: int = 0
    y: int = 0
    health: int = FULL_HEALTH
    struck_at: int = 0
    frenzy_until: int = 0
    seq: int = 0
    steps_saved: int = 0
    aim: tuple[int, int] = (0, 0)
    target: int | None = None
    hand: Hand = "rest"
    wants_shot: bool = False
    wants_reload: bool = False
    weapon: int = 0
    ammo: list[int] = field(default_factory=list)
    """By the weapon's index in the kit."""
    ready_at: int = 0
    reloaded_at: int = 0
    aiming_since: int = 0


@dataclass(slots=True)
class Shot:
    """The player's, from when it leaves until it has been paid for."""

    lands_at: int = 0
    damage: int = 0
    pierces: bool = False
    victims: list[int] = field(default_factory=list)
    last_kill: tuple[int, int] | None = None
    bonus: Bonus | None = None


@dataclass(slots=True)
class Enemy:
    id: int
    breed: int
    flies: bool
    health: int
    full: int
    x: int
    y: int
    distance: int
    """From the core, by its own way."""
    dx: int = 0
    dy: int = 0
    stride: int = 0
    """Ticks until it looks around again."""
    ready_at: int = 0
    heals_at: int = 0


@dataclass(slots=True)
class Structure:
    item: int
    health: int
    ready_at: int = 0


@dataclass(slots=True)
class Drop:
    bonus: Bonus
    x: int
    y: int
    until: int


@dataclass(slots=True)
class Terrain:
    """What follows from the map and the structures on it."""

    core_tile: int = 0
    onward: list[int] = field(default_factory=list)
    distance: list[int] = field(default_factory=list)
    solid: set[int] = field(default_factory=set)
    slow: dict[int, int] = field(default_factory=dict)
    routes: list[bytes] = field(default_factory=list)


@dataclass(slots=True)
class Round:
    seed: bytes
    terms: Terms
    marking: Marking
    ranks_idlers: bool = True
    """Under version 1 of the rules, a player who did nothing had a score and a rank too."""
    fired: list[int] = field(default_factory=list)
    """Like `effects`, since the last advance began."""
    effects: list[tuple[Any, ...]] = field(default_factory=list)
    firings_crc: int = 0
    pause: Why | None = "away"
    tick: int = 0
    length: int | None = None
    inputs: int = 0
    pauses: int = 0
    kit: list[Item] = field(default_factory=list)
    terrain: Terrain = field(default_factory=Terrain)
    hero: Hero = field(default_factory=Hero)
    shot: Shot = field(default_factory=Shot)
    core: int = FULL_CORE
    structures: dict[int, Structure] = field(default_factory=dict)
    """By tile."""
    enemies: dict[int, Enemy] = field(default_factory=dict)
    blows: list[tuple[int, Victim, int]] = field(default_factory=list)
    """About to be struck: by whom, on what, and on which tile."""
    drops: list[Drop] = field(default_factory=list)
    toughness: int = 100
    harder_at: int = 0
    spawned: int = 0
    spawn_at: int | None = None
    advanced_at: int = 0
    scrap: int = 0
    bounties: int = 0
    kills: int = 0
    has_built: bool = False
    gave_up: bool = False
    closing: bool = False
    """The round is decided, and the player's token has to come home."""
    result: Result | None = None
    abandoned: bool = False

    @property
    def level(self) -> Level:
        return CONTENT.hold.level if self.terms.mode == "hold" else LEVELS[self.terms.level - 1]

    @property
    def ground(self) -> grid.Ground:
        return grid.ground(self.level.map)

    @property
    def weapon(self) -> Item:
        return self.kit[self.hero.weapon]

    def index_of(self, item: str) -> int | None:
        return next((index for index, each in enumerate(self.kit) if each.id == item), None)
