"""A game that has ended, played again for a page that cannot follow its events.

A film goes out in reels. Each is made once for all who ask, and kept while there is room. The
replay that made it is kept too, so that the next reel goes on from there.
"""

import asyncio
import time
from collections.abc import Awaitable, Callable, Sequence
from typing import Final

from cachetools import LRUCache

from ludolog.contracts.ids import GameId
from ludolog.contracts.packing import pack, pack_into, packed_list
from ludolog.contracts.refusal import Refusal, unavailable
from ludolog.log.aggregate import Aggregate
from ludolog.log.record import decode
from ludolog.sdk.capabilities import FilmedViews, Simulation
from ludolog.sdk.moves import Event

REEL_BYTES: Final = 700 * 1024
"""A message of NATS holds 1 MiB."""
KEPT_BYTES: Final = 64 * 1024 * 1024
MOST_MAKINGS: Final = 16
_SLICE_SECONDS: Final = 0.002
_IDLE_TURN_SECONDS: Final = 0.0005
"""A turn of the event loop that takes longer had other work in it."""
_REST_SECONDS: Final = 0.01

Source = Callable[[GameId], Awaitable[tuple[Aggregate, Sequence[bytes]]]]
"""Gives a game as it ended, and its records."""
_Place = tuple[GameId, int]
"""A game, and the number of one of its records."""


class Films:
    def __init__(self, source: Source) -> None:
        self._source = source
        self._reels = LRUCache[_Place, bytes](KEPT_BYTES, len)
        self._replays = LRUCache[_Place, _Replay](MOST_MAKINGS)
        self._makings: dict[_Place, asyncio.Task[bytes]] = {}
        self._turn = asyncio.Lock()

    async def reel(self, game: GameId, start: int) -> bytes:
        """The frames from record `start` on, as many as fit, and the record to go on from."""
        if reel := self._reels.get(place := (game, start)):
            return reel
        if place not in self._makings:
            if len(self._makings) >= MOST_MAKINGS:
                raise unavailable()
            self._makings[place] = asyncio.create_task(self._make(game, start))
        # A caller that gives up must not take the others' reel with it, nor its own next try's.
        return await asyncio.shield(self._makings[place])

    async def _make(self, game: GameId, start: int) -> bytes:
        try:
            replay = self._replays.pop((game, start), None) or _Replay(*await self._source(game))
            while replay.can_add(start):
                await self._play_a_slice(replay, start)
            reel, following = replay.cut(start)
            self._reels[game, start] = reel
            if following is not None:
                self._replays[game, following] = replay
            return reel
        finally:
            del self._makings[game, start]

    async def _play_a_slice(self, replay: "_Replay", start: int) -> None:
        """All films together take one slice at a time, and rest while live games have work."""
        async with self._turn:
            until = time.monotonic() + _SLICE_SECONDS
            replay.play_record(start)
            while replay.can_add(start) and time.monotonic() < until:
                replay.play_record(start)
            stopped = time.monotonic()
            await asyncio.sleep(0)
            if time.monotonic() - stopped > _IDLE_TURN_SECONDS:
                await asyncio.sleep(_REST_SECONDS)


class _Replay:
    def __init__(self, ended: Aggregate, records: Sequence[bytes]) -> None:
        if not ended.ended:
            raise unavailable()  # This worker is behind the log, and what it made would be kept.
        self._game = Aggregate(ended.id, ended.plugin, ended.rules, ended.seed)
        self._camera = _camera(self._game)
        self._records = records
        # A film is as public as a log, so its view is one that holds no invitation.
        self._view = ended.rules.view(ended.state, None)
        self._frames, self._count = bytearray(), 0

    def can_add(self, start: int) -> bool:
        is_left = max(start, self._game.records) < len(self._records)
        return is_left and len(self._frames) <= REEL_BYTES

    def play_record(self, start: int) -> None:
        game = self._game
        data = self._records[game.records]
        if game.records < start:
            game.follow(data)
            return
        for logged in game.retell(decode(data), data):
            for frame in self._camera(logged.event):
                pack_into(frame, self._frames, -1)
                self._count += 1

    def cut(self, start: int) -> tuple[bytes, int | None]:
        """The reel so far, and the record that the next one starts at."""
        events, played = packed_list(self._count, self._frames), self._game.records
        self._frames, self._count = bytearray(), 0
        following = played if self.can_add(start) else None
        return pack({"view": self._view, "events": events, "next": following}), following


def _camera(game: Aggregate) -> Callable[[Event], Sequence[object]]:
    if simulation := game.rules.capability(Simulation):
        return lambda event: simulation.frames(game.state, [event])
    if game.rules.capability(FilmedViews):
        return lambda _: [{"type": "view", "view": game.rules.view(game.state, None)}]
    raise Refusal("not_found", "This game has no film: its log is its replay.", reason="malformed")
