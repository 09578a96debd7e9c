"""Bringing games out of the store and into it."""

import asyncio
from collections.abc import Sequence
from typing import Final

import structlog

from ludolog.contracts.ids import GameId
from ludolog.contracts.refusal import Refusal
from ludolog.log import snapshot
from ludolog.log.aggregate import Aggregate
from ludolog.log.record import decode
from ludolog.runtime import metrics
from ludolog.runtime.bus import Bus
from ludolog.runtime.clock import now_ms
from ludolog.sdk.errors import BadRecord
from ludolog.sdk.moves import Command
from ludolog.sdk.plugin import GamePlugin
from ludolog.store.events import SNAPSHOT, EventStore
from ludolog.store.reader import Stored
from ludolog.store.unfinished import Unfinished

log = structlog.get_logger()

_RECORDS_AT_A_TIME: Final = 8

Loaded = tuple[Aggregate, int]
"""A game, and the stream sequence of its last record."""


class Repository:
    def __init__(self, bus: Bus, plugin: GamePlugin) -> None:
        self.plugin = plugin
        self.store = EventStore(bus, plugin.kind)
        self.unfinished = Unfinished(bus)

    async def open(self) -> None:
        await self.store.open()
        await self.unfinished.open()

    async def add(self, game: Aggregate, command_id: bytes | None) -> Loaded:
        """A game that has played its first command."""
        await self.unfinished.add(game.id)
        return game, await self.store.append(game.id, game.seal(now_ms(), command_id), after=0)

    async def load(self, game_id: GameId) -> Loaded | None:
        if not (stored := await self.store.latest(game_id)):
            return None
        if (text := stored[0].headers.get(SNAPSHOT)) is not None:
            if game := snapshot.restore(text, stored[0].data, self.plugin):
                return await self._replay(game_id, stored[1:], game), stored[-1].sequence
            stored = await self.store.records(game_id)
        return await self._replay(game_id, stored), stored[-1].sequence

    async def claim(self, game: Aggregate, sequence: int) -> int:
        """Append the record that fences the previous owner out."""
        if game.is_saved:
            await self.unfinished.add(game.id)
        sequence = await self.store.append(game.id, game.seal_claim(now_ms()), sequence)
        metrics.CLAIMS.inc()
        return sequence

    async def as_after(self, game_id: GameId, number: int, command: Command) -> Aggregate:
        """The game as the command that ends record `number` left it, if that is this command."""
        stored = await self.store.records(game_id, most=number + 1)
        game = await self._replay(game_id, stored)
        _, _, logged, _ = decode(stored[-1].data).steps[-1]
        if game.rules.command_types.parse(logged) != command:
            raise Refusal("id_reused", "This id was already used for a different command.")
        return game

    async def _replay(
        self, game_id: GameId, stored: Sequence[Stored], game: Aggregate | None = None
    ) -> Aggregate:
        try:
            game = game or Aggregate.opened_by(
                decode(stored[0].data), {self.plugin.kind: self.plugin}
            )
            for each in stored:
                game.follow(each.data)
                if game.records % _RECORDS_AT_A_TIME == 0:
                    await asyncio.sleep(0)  # Live games must not wait for a long log.
        except BadRecord as error:
            number = game.records if game else 0
            log.error("damaged log", game=game_id, record=number, cause=str(error))
            message = f"The log of {game_id} is damaged at record {number}."
            raise Refusal("internal", message) from error
        return game
