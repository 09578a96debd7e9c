from typing import Annotated, Final, Literal

from msgspec import Meta, Struct

Mode = Literal["classic", "sprint", "ultra", "marathon", "versus", "race"]
Strength = Literal["easy", "medium", "hard", "expert"]

ROOM_MODES: Final = ("versus", "race")
MOST_SEATS: Final = 100

SeatNumber = Annotated[int, Meta(ge=0, lt=MOST_SEATS)]
Aim = Literal["random", "attackers", "weakest"] | SeatNumber


class Handling(Struct, frozen=True, forbid_unknown_fields=True):
    das: Annotated[int, Meta(ge=1, le=30)] = 10
    arr: Annotated[int, Meta(ge=0, le=10)] = 2
    soft_drop: Annotated[int, Meta(ge=0, le=60)] = 20


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    mode: Mode = "versus"
    capacity: Annotated[int, Meta(ge=2, le=MOST_SEATS)] = 2
    public: bool = False
    bots: Annotated[tuple[Strength, ...], Meta(max_length=MOST_SEATS - 1)] = ()
    ready: bool = False
    bot: bool = False
    handling: Handling = Handling()
    teams: Literal[0, 2, 3, 4] = 0
    first_to: Annotated[int, Meta(ge=1, le=5)] = 1
