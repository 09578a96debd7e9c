"""Bringing the games of one partition out of the store and into it."""

import asyncio
from collections.abc import Sequence
from typing import Final

import structlog

from ludolog.contracts.ids import GameId
from ludolog.contracts.refusal import Refusal
from ludolog.log import snapshot
from ludolog.log.aggregate import Aggregate, Sealed
from ludolog.log.record import decode
from ludolog.log.segment import Segment, Snapshot
from ludolog.runtime import metrics, tracing
from ludolog.runtime.clock import now_ms
from ludolog.sdk.errors import BadRecord
from ludolog.sdk.moves import Command
from ludolog.sdk.plugin import GamePlugin
from ludolog.store.entries import Logged
from ludolog.store.events import EventStore
from ludolog.store.journal import Journal

log = structlog.get_logger()

_RECORDS_AT_A_TIME: Final = 8


def logged(game: Aggregate, record: Sealed, state: bytes | None = None) -> Logged:
    """Of the record that the game has just sealed."""
    return Logged(game.id, game.records - 1, record.data, record.has_summary, game.ended, state)


class Repository:
    """Whatever writes may raise Conflict."""

    def __init__(self, plugin: GamePlugin, store: EventStore, journal: Journal) -> None:
        self._plugin = plugin
        self._store = store
        self.journal = journal

    async def add(self, game: Aggregate, command_id: bytes | None) -> None:
        """A game that has played its first command."""
        record = game.seal(now_ms(), command_id)
        await self.journal.append(logged(game, record), tracing.current.get())

    async def claim(self, game: Aggregate) -> None:
        """Append the record which says that the game has gone back to what was on disk."""
        await self.journal.append(logged(game, game.seal_claim(now_ms())))
        metrics.CLAIMS.inc()

    def put_away(self, game: Aggregate) -> None:
        """A saved game, all of whose records are durable, leaves memory."""
        if tail := self.journal.tails.get(game.id):
            tail.put_away, tail.packed_at = True, None
            if state := snapshot.take(game):
                tail.snapshot = Snapshot(game.records - 1, state)

    async def has_ended(self, game: GameId) -> bool:
        """A last record that is on its way counts, since its time has passed."""
        await self.journal.flushed(game)
        return await self._store.ended(game, self.journal.tails.get(game))

    async def log_of(self, game: GameId) -> Segment:
        """From record 0 on, and with no records if there is no such game."""
        await self.journal.flushed(game)
        if (tail := self.journal.tails.get(game)) is None:
            return await self._store.archive.read(game)
        unpacked = tail.segment()
        return (await self._store.archive.read(game)).then(unpacked) if tail.packed else unpacked

    async def records_from(self, game: GameId, number: int) -> list[bytes]:
        """Those that are durable. Asking for the latest reads nothing."""
        if (tail := self.journal.tails.get(game)) and tail.packed <= number:
            return tail.segment().since(number).records if number < tail.count else []
        return (await self.log_of(game)).records[number:]

    async def load(self, game_id: GameId) -> Aggregate | None:
        if not (stored := await self.log_of(game_id)).records:
            return None
        if stored.snapshot:
            done = stored.records[: stored.snapshot.number + 1]
            if game := snapshot.restore(stored.snapshot.data, done, self._plugin):
                return await self._replay(game_id, stored.records[len(done) :], game)
        return await self._replay(game_id, stored.records)

    async def as_after(self, game_id: GameId, number: int, command: Command) -> Aggregate:
        """The game as the command that ends record `number` left it, if that is this command."""
        records = (await self.log_of(game_id)).records[: number + 1]
        game = await self._replay(game_id, records)
        _, _, played, _ = decode(records[-1]).steps[-1]
        if game.rules.command_types.parse(played) != command:
            raise Refusal("id_reused", "This id was already used for a different command.")
        return game

    async def _replay(
        self, game_id: GameId, records: Sequence[bytes], game: Aggregate | None = None
    ) -> Aggregate:
        try:
            plugins = {self._plugin.kind: self._plugin}
            game = game or Aggregate.opened_by(decode(records[0]), plugins)
            for record in records:
                game.follow(record)
                if game.records % _RECORDS_AT_A_TIME == 0:
                    await asyncio.sleep(0)  # Live games must not wait for a long log.
        except BadRecord as error:
            number = game.records if game else 0
            log.error("damaged log", game=game_id, record=number, cause=str(error))
            message = f"The log of {game_id} is damaged at record {number}."
            raise Refusal("internal", message) from error
        return game
