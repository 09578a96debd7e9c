"""Short codes, each of which leads to one table until its game ends."""

from typing import Final, Literal

import msgspec

from ludolog.contracts import games
from ludolog.contracts.ids import GameId
from ludolog.duplicate.contracts.roster import CodeQuery, FoundTable
from ludolog.duplicate.roster.spelling import new_code, no_such_code
from ludolog.runtime.bus import Bus
from ludolog.runtime.storage import Bucket
from ludolog.sdk.wire import pack


class StoredCode(msgspec.Struct):
    """It stands under `code.CODE`, and then under `table.GAME`."""

    format: Literal[1]
    code: str
    game: GameId
    invitation: str | None


_decode: Final = msgspec.msgpack.Decoder(StoredCode).decode


class Codes:
    def __init__(self, bus: Bus, bucket: Bucket) -> None:
        self._bus = bus
        self._bucket = bucket

    async def of(self, game: GameId, invitation: str | None) -> str:
        """Of two that are made at once, the first to be stored under the table is its code."""
        if found := await self._bucket.get(f"table.{game}"):
            return _decode(found[0]).code
        while True:
            data = pack(drawn := StoredCode(1, new_code(), game, invitation))
            if await self._bucket.swap(f"code.{drawn.code}", data, None):
                break
        first = _decode(await self._bucket.setdefault(f"table.{game}", data))
        if first != drawn:
            await self._bucket.purge(f"code.{drawn.code}")
        return first.code

    async def find(self, query: CodeQuery) -> FoundTable:
        if (stored := await self._if_alive(query.code)) is None:
            raise no_such_code()
        return FoundTable(game_id=stored.game, invitation=stored.invitation)

    async def sweep(self) -> None:
        for code in await self._bucket.keys("code"):
            await self._if_alive(code)

    async def _if_alive(self, code: str) -> StoredCode | None:
        """One whose game has ended is removed."""
        if (found := await self._bucket.get(f"code.{code}")) is None:
            return None
        stored = _decode(found[0])
        asked = games.ViewQuery(game=stored.game, player=None)
        if not (await self._bus.ask_owner(games.PROGRESS, stored.game, asked)).ended:
            return stored
        await self._bucket.purge(f"table.{stored.game}")
        await self._bucket.purge(f"code.{code}", found[1])
        return None
