from typing import Final, Literal

from pydantic import Field

from ludolog.contracts.message import Message

Mode = Literal["classic", "sprint", "ultra", "marathon", "versus", "race"]
Strength = Literal["easy", "medium", "hard"]

ROOM_MODES: Final = ("versus", "race")
MOST_SEATS: Final = 8


class Handling(Message):
    das: int = Field(default=10, ge=1, le=30)
    arr: int = Field(default=2, ge=0, le=10)
    soft_drop: int = Field(default=20, ge=0, le=60)


class Options(Message):
    mode: Mode = "versus"
    capacity: int = Field(default=2, ge=2, le=MOST_SEATS)
    public: bool = False
    bots: list[Strength] = Field(default=[], max_length=MOST_SEATS - 1)
    ready: bool = False
    bot: bool = False
    handling: Handling = Handling()
