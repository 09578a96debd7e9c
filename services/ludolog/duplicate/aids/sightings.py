"""How each player first met each numbered game. Any later attempt is made with foreknowledge."""

from typing import Final, Literal

import msgspec

from ludolog.duplicate.game.history import Puzzle
from ludolog.runtime.bus import Bus
from ludolog.runtime.storage import Bucket
from ludolog.sdk import PlayerId
from ludolog.sdk.wire import pack

BUCKET: Final = "ludolog_sightings"


class Sighting(msgspec.Struct):
    format: Literal[1]
    commitment: str | None
    """Of the game in which it was met, or None if it was downloaded."""


class Sightings:
    def __init__(self, bus: Bus) -> None:
        self._bucket = Bucket(bus, BUCKET)

    async def open(self) -> None:
        await self._bucket.open()

    async def first(self, player: PlayerId, puzzle: Puzzle, commitment: str | None) -> str | None:
        """Note this sighting unless there was an earlier one, and return the first."""
        key = f"{player}.{puzzle[0]}.{puzzle[1]}"
        stored = await self._bucket.setdefault(key, pack(Sighting(1, commitment)))
        return msgspec.msgpack.decode(stored, type=Sighting).commitment
