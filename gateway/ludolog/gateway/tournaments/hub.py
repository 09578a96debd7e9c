"""The tournaments that are being read or followed through this gateway."""

import asyncio
import time
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Final
from weakref import WeakValueDictionary

from cachetools import TTLCache

from ludolog.contracts.ids import GameId
from ludolog.contracts.refusal import Refusal
from ludolog.gateway.connection import Connection
from ludolog.gateway.tournaments.audience import Audience
from ludolog.gateway.tournaments.source import Source
from ludolog.runtime.node import Node

POLL_SECONDS: Final = 0.5
_MOST_POLLS_A_SECOND: Final = 100
"""For all tournaments together."""
_KEPT: Final = 32
_KEPT_SECONDS: Final = 60


class BulletinHub:
    def __init__(self, node: Node) -> None:
        self.writing_results = asyncio.Lock()
        """One file at a time, or their threads together would starve the players."""
        self._node = node
        self._sources = WeakValueDictionary[GameId, Source]()
        self._read_lately = TTLCache[GameId, Source](_KEPT, _KEPT_SECONDS)
        self._audiences: dict[GameId, Audience] = {}
        self._sockets: Counter[GameId] = Counter()

    async def source(self, tournament: GameId, seconds_old: float = 0) -> Source:
        """With all that had happened so long ago."""
        if (source := self._sources.get(tournament)) is None:
            source = self._sources[tournament] = Source(self._node.bus, tournament)
        await source.catch_up(time.monotonic() - seconds_old)
        self._read_lately[tournament] = source
        return source

    @asynccontextmanager
    async def following(
        self, source: Source, connection: Connection, after: int
    ) -> AsyncIterator[None]:
        tournament = source.tournament
        if (audience := self._audiences.get(tournament)) is None:
            audience = self._audiences[tournament] = Audience(source)
            self._node.tasks.spawn(self._serve(tournament, source, audience))
        self._sockets[tournament] += 1
        try:
            await audience.admit(connection, after)
            yield
        finally:
            audience.viewers.pop(connection, None)
            self._sockets[tournament] -= 1

    async def _serve(self, tournament: GameId, source: Source, audience: Audience) -> None:
        """Through an outage the viewers keep their sockets, and then hear all that they missed."""
        while self._sockets[tournament]:
            rest = max(POLL_SECONDS, len(self._audiences) / _MOST_POLLS_A_SECOND)
            began = time.monotonic()
            with suppress(Refusal):
                await source.catch_up(began - rest / 2)
            await audience.sweep()
            await asyncio.sleep(max(began + rest - time.monotonic(), 0))
        del self._audiences[tournament], self._sockets[tournament]
