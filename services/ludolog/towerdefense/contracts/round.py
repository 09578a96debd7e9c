"""The commands and events of a round, and the frames that its watchers get in their place."""

from typing import Annotated, Any, ClassVar, Final, Literal

from msgspec import Meta

from ludolog.sdk import Command, Event, Relay
from ludolog.sdk.wire import matching
from ludolog.towerdefense.contracts.terms import ItemId, Result, Terms

TILE: Final = 256
COLUMNS: Final = 20
ROWS: Final = 12
TICK_MS: Final = 50
MOST_TICKS: Final = 10
"""In one `advance`."""

Hand = Literal["rest", "aim", "fire"]
Why = Literal["asked", "away"]
Point = tuple[
    Annotated[int, Meta(ge=0, le=COLUMNS * TILE)], Annotated[int, Meta(ge=0, le=ROWS * TILE)]
]
EnemyId = Annotated[int, Meta(ge=0, le=0xFFFF)]
Tile = Annotated[int, Meta(ge=0, lt=COLUMNS * ROWS)]


class Arrange(Command, tag="arrange"):
    opens: ClassVar[bool] = True
    server_only: ClassVar[bool] = True
    terms: Terms


class Advance(Command, tag="advance"):
    server_only: ClassVar[bool] = True
    routine: ClassVar[bool] = True
    ticks: Annotated[int, Meta(ge=1, le=MOST_TICKS)]


class Input(Command):
    real_time: ClassVar[bool] = True
    routine: ClassVar[bool] = True

    @property
    def inputs(self) -> int:
        return 1


class Steer(Input, tag="steer"):
    seq: Annotated[int, Meta(ge=0, lt=2**31)]
    aim: Point
    steps: Annotated[str, matching("[0-7]{0,30}")] = ""
    target: EnemyId | None = None
    hand: Hand = "rest"


class Shoot(Input, tag="shoot"):
    aim: Point
    target: EnemyId | None = None


class Reload(Input, tag="reload"):
    pass


class Equip(Input, tag="equip"):
    item: ItemId


class Build(Input, tag="build"):
    item: ItemId
    tile: Tile


class Sell(Input, tag="sell"):
    tile: Tile


class Pause(Command, tag="pause"):
    real_time: ClassVar[bool] = True


class Resume(Command, tag="resume"):
    real_time: ClassVar[bool] = True


class GiveUp(Command, tag="give_up"):
    real_time: ClassVar[bool] = True


class RoundOpened(Event, tag="round_opened"):
    terms: Terms


class Live(Event):
    relay: ClassVar[Relay] = Relay.AT_ONCE


class Advanced(Live, tag="advanced"):
    ticks: int


class Digested(Live, tag="digested"):
    digest: int


class Steered(Live, tag="steered"):
    seq: int
    aim: tuple[int, int]
    steps: str
    target: int | None
    hand: Hand


class Triggered(Live, tag="triggered"):
    aim: tuple[int, int]
    target: int | None


class ReloadAsked(Live, tag="reload_asked"):
    pass


class Equipped(Live, tag="equipped"):
    item: str


class Built(Live, tag="built"):
    item: str
    tile: int


class Sold(Live, tag="sold"):
    tile: int


class Paused(Event, tag="paused"):
    why: Why


class Resumed(Event, tag="resumed"):
    pass


class GaveUp(Event, tag="gave_up"):
    pass


class RoundEnded(Event, tag="round_ended"):
    result: Result


class Frame(Live, tag="frame"):
    """Never logged."""

    tick: int
    seq: int
    x: int
    y: int
    aim: tuple[int, int]
    health: int
    core: int
    scrap: int
    score: int
    kills: int
    weapon: int
    ammo: int
    reloading: int
    steady: bool
    frenzy: int
    wave: int
    next: dict[str, Any] | None
    enemies: bytes
    structures: bytes
    routes: list[bytes]
    drops: list[tuple[str, int, int, int]]
    effects: list[tuple[Any, ...]]
    marking: tuple[str, ...]
    fired: bytes


RoundCommand = (
    Arrange | Advance | Steer | Shoot | Reload | Equip | Build | Sell | Pause | Resume | GiveUp
)
RoundEvent = (
    RoundOpened | Advanced | Digested | Steered | Triggered | ReloadAsked | Equipped | Built | Sold
    | Paused | Resumed | GaveUp | RoundEnded
)  # fmt: skip
