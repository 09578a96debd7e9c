"""The games of one partition, for as long as this worker owns it."""

import asyncio
import contextlib
import time
from collections.abc import Awaitable, Callable, Iterable
from typing import Final

from ludolog.contracts.ids import GameId
from ludolog.contracts.live import ToGateway
from ludolog.contracts.refusal import Refusal, no_such_game, unavailable
from ludolog.eventlog.archive import Archive, Loaded
from ludolog.eventlog.ownership import Lease
from ludolog.eventlog.store import Conflict
from ludolog.eventlog.table import Table
from ludolog.runtime.batches import Batcher
from ludolog.runtime.bus import BUS_ERRORS, STORE_SECONDS
from ludolog.runtime.tasks import Tasks

_KEEP_SECONDS: Final = 20

Create = Callable[[], Awaitable[Loaded]]


class Partition:
    def __init__(
        self, archive: Archive, outbox: Batcher[ToGateway], tasks: Tasks, lease: Lease
    ) -> None:
        self.tables: dict[GameId, Table] = {}
        self._archive = archive
        self._outbox = outbox
        self._tasks = tasks
        self.lease = lease
        self._loading: dict[GameId, asyncio.Task[Table | Refusal]] = {}
        self._listed: set[GameId] = set()
        self._doubted_at = 0.0

    def loaded(self, game: GameId) -> Table | None:
        table = self.tables.get(game)
        if table and table.turns.closed:
            self._doubted_at = time.monotonic()
            del self.tables[game]
            return None
        return table

    async def table(self, game: GameId, create: Create | None = None) -> Table:
        """The game's table, loaded if need be. `create` opens a game that does not exist."""
        if not self.lease.holds():
            raise unavailable()
        if table := self.loaded(game):
            return table
        if game not in self._loading:
            self._loading[game] = self._tasks.spawn(self._try_load(game, create))
        elif create:
            # The load under way may find nothing, and it is not the one to create the game.
            await asyncio.wait([self._loading[game]])
            return await self.table(game, create)
        await asyncio.wait([loading := self._loading[game]])
        outcome = unavailable() if loading.cancelled() else loading.result()
        if isinstance(outcome, Refusal):
            raise outcome
        return outcome

    async def _try_load(self, game: GameId, create: Create | None) -> Table | Refusal:
        try:
            table = self.tables[game] = await self._load(game, create)
        except Refusal as refusal:
            return refusal
        except Conflict:
            self._doubted_at = time.monotonic()
            return unavailable()
        except BUS_ERRORS:
            return unavailable()
        finally:
            del self._loading[game]
        return table

    async def _load(self, game_id: GameId, create: Create | None) -> Table:
        if loaded := await self._archive.load(game_id):
            game, sequence = loaded
        elif create:
            game, sequence = await create()
            self._listed.add(game_id)
        else:
            await self._unlist(game_id)
            raise no_such_game()
        takes_over = loaded is not None and not game.ended
        if takes_over:
            # Two workers that both think they own a game must not claim it back and forth.
            if not self.lease.holds(renewed_since=self._doubted_at):
                raise unavailable()
            sequence = await self._archive.claim(game, sequence)
            self._listed.add(game_id)
        table = Table(game, sequence, self._archive, self._outbox, self._tasks)
        if takes_over:
            table.interrupt()
        return table

    async def adopt(self, unfinished: Iterable[GameId]) -> None:
        """Load the games whose timers must run even if nobody asks for them."""

        async def load(game: GameId) -> None:
            self._listed.add(game)
            with contextlib.suppress(Refusal):
                await self.table(game)

        await asyncio.gather(*(load(game) for game in unfinished if not self.loaded(game)))

    async def _unlist(self, game: GameId) -> None:
        if game in self._listed:
            self._listed.discard(game)
            with contextlib.suppress(*BUS_ERRORS):
                await self._archive.unlist(game)

    def tick(self, now: float, match_time: int, append_seconds: float) -> None:
        for game in [game for game, table in self.tables.items() if table.due_at <= now]:
            if (table := self.loaded(game)) is None:
                continue
            table.tick(now, match_time, append_seconds)
            ended, unused = table.game.ended, now - table.turns.used_at > _KEEP_SECONDS
            if table.settled and (ended or (unused and table.can_be_put_away)):
                if game in self._listed:
                    self._tasks.spawn(self._unlist(game))
                if unused:
                    del self.tables[game]

    async def close(self) -> None:
        """Save what can be saved quickly. If the next owner has begun, these appends just fail."""
        for loading in self._loading.values():
            loading.cancel()
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(STORE_SECONDS / 2):
                await asyncio.gather(*(table.save() for table in self.tables.values()))
        for table in self.tables.values():
            table.close()
