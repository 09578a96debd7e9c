"""One tournament as this gateway knows it. Many who want it fresh share one question."""

import asyncio
import gzip
import math
import time
from contextlib import suppress
from typing import Final, NamedTuple

import msgspec

from ludolog.contracts import games, tournaments
from ludolog.contracts.ids import GameId
from ludolog.contracts.refusal import Refusal
from ludolog.contracts.tournaments import Heading
from ludolog.gateway.tournaments.pace import Pace
from ludolog.gateway.tournaments.replica import Replica, as_json
from ludolog.runtime.bus import Bus
from ludolog.runtime.clock import now_ms

_LEAST_GAP_SECONDS: Final = 0.05
_LONGEST_GAP_SECONDS: Final = 0.5
_BYTES_A_SECOND: Final = 1 << 20
"""The larger a bulletin is, the longer its readers gather before it is asked for again."""
_HEADING_SECONDS: Final = 1
_LARGEST_CHANGES: Final = 128 << 10
"""Beyond it, the whole is cheaper, as that is compressed once for all."""
_LEAST_COMPRESSED: Final = 4 << 10


class Body(NamedTuple):
    plain: bytes
    gzipped: bytes | None


class Source:
    heading: Heading

    def __init__(self, bus: Bus, tournament: GameId) -> None:
        self.replica = Replica()
        self.asked_at = -math.inf
        self.arrivals = Pace()
        """For answers and first messages, so that a crowd at the door holds up no viewer."""
        self._bus = bus
        self.tournament = tournament
        self._failure: Refusal | None = None
        self._asking = asyncio.Lock()
        self._bodies: dict[int, asyncio.Future[Body]] = {}

    async def catch_up(self, since: float | None = None) -> None:
        """Until it holds all that had happened by then, or by now."""
        since = time.monotonic() if since is None else since
        if self.asked_at < since:
            async with self._asking:
                if self.asked_at < since:
                    await self._ask_in_time()
        if failure := self._failure:
            raise Refusal(failure.code, failure.message, **(failure.detail or {}))

    async def _ask_in_time(self) -> None:
        gap = min(_LEAST_GAP_SECONDS + self.replica.size / _BYTES_A_SECOND, _LONGEST_GAP_SECONDS)
        await asyncio.sleep(max(self.asked_at + gap - time.monotonic(), 0))
        began = time.monotonic()
        try:
            await self._ask()
            self._failure = None
        except Refusal as refusal:
            is_unknown = refusal.code == "not_found"
            self._failure = tournaments.no_such_tournament() if is_unknown else refusal
        self.asked_at = began

    async def _ask(self) -> None:
        """While the directory is away, the text stays as it was."""
        tournament, bus = self.tournament, self._bus
        about = tournaments.TournamentQuery(tournament=tournament)
        if self.replica.revision:
            with suppress(Refusal, TimeoutError):
                async with asyncio.timeout(_HEADING_SECONDS):
                    self.heading = await bus.ask(tournaments.HEADING, about)
        else:
            self.heading = await bus.ask(tournaments.HEADING, about)
        query = games.BulletinQuery(game=tournament, after=self.replica.revision)
        self.replica.take((await bus.ask_owner(games.BULLETIN, tournament, query)).packed)
        self._bodies = {}

    async def body(self, after: int) -> Body:
        """As JSON. Those who caught up together are given the same."""
        if (since := self.replica.since(after)) not in self._bodies:
            plain = self._json(since)
            if since and len(plain) > _LARGEST_CHANGES:
                return await self.body(0)
            self._bodies[since] = asyncio.ensure_future(_compressed(plain))
        return await asyncio.shield(self._bodies[since])

    def _json(self, since: int) -> bytes:
        changes = self.replica.changes(since, as_json)
        return msgspec.json.encode({**self.heading.model_dump(), "time": now_ms(), **changes})


async def _compressed(plain: bytes) -> Body:
    if len(plain) < _LEAST_COMPRESSED:
        return Body(plain, None)
    return Body(plain, await asyncio.to_thread(gzip.compress, plain, 3))
