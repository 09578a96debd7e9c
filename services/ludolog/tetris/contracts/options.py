from typing import Annotated, Final, Literal

from msgspec import UNSET, Meta, Struct, UnsetType

Mode = Literal["classic", "sprint", "dig", "ultra", "marathon", "versus", "race"]
Strength = Literal["easy", "medium", "hard", "expert"]

ROOM_MODES: Final = ("versus", "race")
AGAINST_THE_CLOCK: Final = ("sprint", "dig")
MOST_SEATS: Final = 100

SeatNumber = Annotated[int, Meta(ge=0, lt=MOST_SEATS)]
Aim = Literal["random", "attackers", "weakest"] | SeatNumber
Rows = Annotated[int, Meta(ge=0, le=20)]


class Handling(Struct, frozen=True, forbid_unknown_fields=True):
    das: Annotated[int, Meta(ge=1, le=30)] | Annotated[float, Meta(ge=1, le=30)] = 10
    arr: Annotated[int, Meta(ge=0, le=10)] | Annotated[float, Meta(ge=0, le=10)] = 2
    soft_drop: Annotated[int, Meta(ge=0, le=60)] = 20
    das_cut: Annotated[int, Meta(ge=0, le=20)] | UnsetType = UNSET
    """Left out unless it is given, since logs of earlier versions have only the other three."""

    def __post_init__(self) -> None:
        if any(round(frames, 1) != frames for frames in (self.das, self.arr)):
            raise ValueError("das and arr go in steps of a tenth of a frame")

    @property
    def is_basic(self) -> bool:
        """Whether every version of the rules takes it."""
        return type(self.das) is type(self.arr) is int and self.das_cut is UNSET


class Custom(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """What a host may change in versus. The defaults are the standard rules, for good."""

    level: Annotated[int, Meta(ge=1, le=20)] = 1
    rise_after: Annotated[int, Meta(ge=1, le=3600)] = 120
    rise_every: Annotated[int, Meta(ge=0, le=600)] = 20
    lock_delay: Annotated[int, Meta(ge=6, le=300)] = 30
    previews: Annotated[int, Meta(ge=0, le=5)] = 5
    hold: bool = True
    spins: Literal["none", "t", "all"] = "t"
    clear_attack: tuple[Rows, Rows, Rows, Rows] = (0, 1, 2, 4)
    spin_attack: tuple[Rows, Rows, Rows, Rows] = (2, 4, 6, 8)
    mini_attack: tuple[Rows, Rows] = (0, 1)
    combo_attack: Annotated[tuple[Rows, ...], Meta(min_length=1, max_length=20)] = (
        0, 0, 1, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5,
    )  # fmt: skip
    back_to_back_attack: Rows = 1
    perfect_attack: Rows = 10
    garbage_cap: Annotated[int, Meta(ge=1, le=40)] = 8
    garbage_delay: Annotated[int, Meta(ge=12, le=300)] = 20
    messiness: Annotated[int, Meta(ge=0, le=100)] = 0


class Handicap(Struct, frozen=True, forbid_unknown_fields=True):
    attack: Annotated[int, Meta(ge=10, le=200)] = 100
    """As a percentage of the table's."""
    rows: Annotated[int, Meta(ge=0, le=12)] = 0
    """Of garbage, on which each round begins."""


STANDARD: Final = Custom()
NO_HANDICAP: Final = Handicap()


class Options(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    mode: Mode = "versus"
    capacity: Annotated[int, Meta(ge=2, le=MOST_SEATS)] = 2
    public: bool = False
    bots: Annotated[tuple[Strength, ...], Meta(max_length=MOST_SEATS - 1)] = ()
    ready: bool = False
    bot: bool = False
    handling: Handling = Handling()
    teams: Literal[0, 2, 3, 4] = 0
    first_to: Annotated[int, Meta(ge=1, le=15)] = 1
    win_by: Literal[1, 2] = 1
    custom: Custom = STANDARD
    waits: bool = False
    """Whether a solo game waits for `ready`, as a room does, and deals nothing until then."""
