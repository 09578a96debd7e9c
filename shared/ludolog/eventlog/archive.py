"""Bringing games out of the store and into it, and the list of those that have not ended."""

import asyncio
from collections.abc import Sequence
from typing import Any, Final

import structlog

from ludolog.contracts.games import GameAnswer
from ludolog.contracts.ids import GameId, PlayerId
from ludolog.contracts.moves import Command
from ludolog.contracts.refusal import Refusal
from ludolog.eventlog import snapshot
from ludolog.eventlog.access import Gate, invitation_secret
from ludolog.eventlog.game import Game
from ludolog.eventlog.reader import Stored
from ludolog.eventlog.record import BadRecord, decode
from ludolog.eventlog.rules import Rules
from ludolog.eventlog.store import SNAPSHOT, Store
from ludolog.fairness.draws import new_seed
from ludolog.runtime import metrics
from ludolog.runtime.bus import Bus
from ludolog.runtime.clock import now_ms
from ludolog.runtime.storage import Bucket

log = structlog.get_logger()

_UNFINISHED: Final = "ludolog_unfinished"
_RECORDS_AT_A_TIME: Final = 8

Loaded = tuple[Game, int]
"""A game, and the stream sequence of its last record."""


class Archive:
    """A game is listed before its first record and unlisted after its last, so a crash can leave a
    needless entry, which the next owner removes, but never a game that no owner finds. A saved
    game needs no owner, and is listed only while it has one."""

    def __init__(self, bus: Bus, versions: Sequence[Rules[Any]]) -> None:
        self._bus = bus
        self._versions = versions
        self.latest = max(versions, key=lambda rules: rules.version)
        self.store = Store(bus, self.latest.kind)
        self._unfinished = Bucket(bus, _UNFINISHED)

    async def open(self) -> None:
        await self.store.open()
        await self._unfinished.open()
        self._secret = await invitation_secret(self._bus)

    def gate(self, game: Game) -> Gate:
        return Gate(game, self._secret)

    def _key(self, game: GameId) -> str:
        return f"{self.store.kind}.{game}"

    async def unfinished(self) -> list[GameId]:
        return [GameId(key) for key in await self._unfinished.keys(self.store.kind)]

    async def enlist(self, game: GameId) -> None:
        await self._unfinished.put(self._key(game), b"")

    async def unlist(self, game: GameId) -> None:
        await self._unfinished.purge(self._key(game))

    async def create(
        self, game_id: GameId, actor: PlayerId | None, command_id: bytes | None, command: Command
    ) -> Loaded:
        game = Game(game_id, self.latest, new_seed())
        game.play(now_ms(), actor, command)
        await self.enlist(game_id)
        return game, await self.store.append(game_id, game.seal(now_ms(), command_id), after=0)

    async def load(self, game_id: GameId) -> Loaded | None:
        if not (stored := await self.store.latest(game_id)):
            return None
        if (text := stored[0].headers.get(SNAPSHOT)) is not None:
            if game := snapshot.restore(text, stored[0].data, self._versions):
                return await self._replay(game_id, stored[1:], game), stored[-1].sequence
            stored = await self.store.records(game_id)
        return await self._replay(game_id, stored), stored[-1].sequence

    async def claim(self, game: Game, sequence: int) -> int:
        """Append the record that fences the previous owner out."""
        if game.is_saved:
            await self.enlist(game.id)
        sequence = await self.store.append(game.id, game.seal_claim(now_ms()), sequence)
        metrics.CLAIMS.inc()
        return sequence

    async def first_answer(
        self, game_id: GameId, number: int, actor: PlayerId, command: Command
    ) -> GameAnswer:
        """What the command that ends record `number` was answered, if it is this command."""
        stored = await self.store.records(game_id, most=number + 1)
        game = await self._replay(game_id, stored)
        _, _, logged, _ = decode(stored[-1].data).steps[-1]
        if game.rules.commands.parse(logged) != command:
            raise Refusal("id_reused", "This id was already used for a different command.")
        return self.gate(game).answer(actor)

    async def _replay(
        self, game_id: GameId, stored: Sequence[Stored], game: Game | None = None
    ) -> Game:
        try:
            game = game or Game.opened_by(decode(stored[0].data), self._versions)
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
