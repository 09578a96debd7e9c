"""The list of games that have not ended, in which a new owner finds its games.

A game is listed before its first record and unlisted after its last. So a crash can leave a
needless entry, which the next owner removes, but never a game that no owner finds. A saved game
needs no owner, and is listed only while it has one.
"""

from ludolog.contracts.ids import GameId, kind_of
from ludolog.runtime.bus import Bus
from ludolog.runtime.storage import Bucket


class Unfinished:
    def __init__(self, bus: Bus) -> None:
        self._bucket = Bucket(bus, "ludolog_unfinished")

    async def open(self) -> None:
        await self._bucket.open()

    async def of_kind(self, kind: str) -> list[GameId]:
        return [GameId(key) for key in await self._bucket.keys(kind)]

    async def add(self, game: GameId) -> None:
        await self._bucket.put(f"{kind_of(game)}.{game}", b"")

    async def remove(self, game: GameId) -> None:
        await self._bucket.purge(f"{kind_of(game)}.{game}")
