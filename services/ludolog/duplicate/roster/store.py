"""Rosters in their bucket. Any process may write one, so each write is a compare-and-swap."""

from collections.abc import AsyncIterator, Callable
from typing import Final

import msgspec

from ludolog.contracts import games
from ludolog.contracts.ids import GameId, PlayerId, random_id
from ludolog.duplicate.game.control import not_arbitrated
from ludolog.duplicate.roster.stored import Recent, StoredRoster, View, decode
from ludolog.runtime.bus import Bus
from ludolog.runtime.clock import now_ms
from ludolog.runtime.locks import Locks
from ludolog.runtime.storage import Bucket
from ludolog.sdk.wire import pack

MOST_RECENT: Final = 10


class RosterStore:
    def __init__(self, bus: Bus, bucket: Bucket) -> None:
        self._bus = bus
        self._bucket = bucket
        self._turns = Locks()

    async def view(self, game: GameId, player: PlayerId | None, invitation: str | None) -> View:
        """It is refused to someone who may not see the game. A visitor's look keeps the game in
        memory for the next of a hall, and the server's own leaves it where it is."""
        asked = games.ViewQuery(game=game, player=player, invitation=invitation)
        call = games.VIEW if player else games.PEEK
        return (await self._bus.ask_owner(call, game, asked)).view

    async def get(self, game: GameId) -> StoredRoster | None:
        found = await self._bucket.get(f"roster.{game}")
        return decode(found[0]) if found else None

    async def all(self) -> AsyncIterator[tuple[GameId, StoredRoster]]:
        for game in map(GameId, await self._bucket.keys("roster")):
            if roster := await self.get(game):
                yield game, roster

    async def remove(self, game: GameId, arbiter: PlayerId) -> None:
        await self._bucket.purge(f"recent.{arbiter}")
        await self._bucket.purge(f"roster.{game}")

    async def recent(self, arbiter: PlayerId) -> tuple[Recent, int | None]:
        """With its revision."""
        if found := await self._bucket.get(f"recent.{arbiter}"):
            return msgspec.msgpack.decode(found[0], type=Recent), found[1]
        return Recent(1, []), None

    async def _note_recent(self, game: GameId, arbiter: PlayerId) -> None:
        while True:
            recent, revision = await self.recent(arbiter)
            others = [each for each in recent.tables if each[0] != game]
            recent.tables = [(game, now_ms()), *others][:MOST_RECENT]
            if await self._bucket.swap(f"recent.{arbiter}", pack(recent), revision):
                return

    async def update(
        self,
        game: GameId,
        change: Callable[[StoredRoster, View], object] | None = None,
        player: PlayerId | None = None,
        invitation: str | None = None,
    ) -> tuple[StoredRoster, View]:
        """Bring it up to date with the game, and make the change. The bucket keeps no old value."""
        async with self._turns[game]:
            while True:
                found = await self._bucket.get(f"roster.{game}")
                view = await self.view(game, player, invitation)
                check_arbitrated(view)
                roster = decode(found[0]) if found else StoredRoster(1, view["host"])
                roster.follow(view)
                before = found[0] if found else pack(roster)
                if change:
                    change(roster, view)
                    roster.follow(view)
                if pack(roster) == before:
                    return roster, view
                if not found:
                    await self._note_recent(game, roster.arbiter)
                roster.tag = random_id()
                revision = found[1] if found else None
                if await self._bucket.swap(f"roster.{game}", pack(roster), revision):
                    return roster, view


def is_official(player: PlayerId, view: View) -> bool:
    return player in (view["host"], *view["correctors"])


def check_arbitrated(view: View) -> None:
    if not view["options"]["arbitration"]:
        raise not_arbitrated()
