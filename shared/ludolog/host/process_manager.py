"""Brings a log what it waits for from elsewhere: it opens other games, and credits their results.

It stores nothing. What is awaited follows from the log's state, so the next owner carries on, and
any step may be repeated: a game is opened once, and the rules refuse a second credit.
"""

import asyncio
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Final

import structlog
from nats.aio.msg import Msg

from ludolog.contracts.ids import GameId, kind_of
from ludolog.contracts.refusal import Refusal
from ludolog.contracts.rooms import MATCH_CHANGED
from ludolog.host.actor import GameActor
from ludolog.host.fetching import Fetcher
from ludolog.runtime.batches import unbatcher
from ludolog.runtime.bus import BUS_ERRORS, Bus
from ludolog.sdk.errors import BrokenRule
from ludolog.sdk.plugin import GamePlugin
from ludolog.sdk.processes import Awaited, AwaitedGame, AwaitedOpenings, AwaitedOutcome, AwaitedRank

log = structlog.get_logger()

_ROUND_SECONDS: Final = 2
_QUICK_ROUND_SECONDS: Final = 0.1
_LOOKS_A_SECOND: Final = 50
"""A game's worker says when it ends. Looking at each in turn only makes up for a lost word."""

_read_games: Final = unbatcher(str)


class ProcessManager:
    def __init__(self, bus: Bus, plugin: GamePlugin) -> None:
        self._bus, self._plugin = bus, plugin
        self._fetcher = Fetcher(bus)
        self._next_look: dict[GameId, float] = {}

    async def run(self, actors: Callable[[], Iterable[GameActor]]) -> None:
        """Each log is served in a task of its own, so that none waits for another's games."""
        pause, under_way = _ROUND_SECONDS * 1.0, dict[GameActor, asyncio.Task[None]]()
        if self._plugin.awaits:
            await self._bus.listen(MATCH_CHANGED, self._hear_of_changes)
            pause = _QUICK_ROUND_SECONDS
        async with asyncio.TaskGroup() as tasks:
            while True:
                await asyncio.sleep(pause)
                now = time.monotonic()
                self._next_look = {game: at for game, at in self._next_look.items() if at > now}
                under_way = {actor: task for actor, task in under_way.items() if not task.done()}
                for actor in [each for each in actors() if each not in under_way]:
                    under_way[actor] = tasks.create_task(self._serve(actor))

    def _hear_of_changes(self, message: Msg) -> None:
        for game in _read_games(message.data):
            self._next_look.pop(GameId(game), None)

    async def _serve(self, actor: GameActor) -> None:
        try:
            with suppress(Refusal, *BUS_ERRORS):
                awaited = actor.game.awaited
                if awaited and not actor.appender.settled:
                    awaited = await actor.read(lambda: actor.game.awaited)
                due = [each for each in awaited if self._is_due(each, len(awaited))]
                await asyncio.gather(*(self._try_to_bring(actor, each) for each in due))
        except Exception:
            log.exception("the process manager failed", game=actor.game.id)

    def _is_due(self, awaited: Awaited, count: int) -> bool:
        if not isinstance(awaited, AwaitedOutcome):
            return True
        if awaited.game in self._next_look:
            return False
        pause = max(_ROUND_SECONDS / 2, count / _LOOKS_A_SECOND)
        self._next_look[awaited.game] = time.monotonic() + pause
        return True

    async def _try_to_bring(self, actor: GameActor, awaited: Awaited) -> None:
        try:
            await self._bring(actor, awaited)
        except (Refusal, *BUS_ERRORS):
            await asyncio.sleep(_ROUND_SECONDS / 4)

    async def advance(self, actor: GameActor) -> bool:
        """For a viewer, who should not wait for a slow round. Whether anything was credited."""
        awaited = actor.game.awaited if actor.appender.settled else []
        few = [each for each in awaited if isinstance(each, AwaitedGame | AwaitedRank)]
        return any([await self._bring(actor, each) for each in few])

    async def _bring(self, actor: GameActor, awaited: Awaited) -> bool:
        """It is never asked for on the strength of what a crash could take back."""
        self._check_declared(awaited)
        if command := await self._fetcher.fetch(awaited):
            actor.propose(command)
        return command is not None

    def _check_declared(self, awaited: Awaited) -> None:
        """One machine would allow it, and a cluster deny it without a word."""
        games = [awaited.game] if isinstance(awaited, AwaitedGame | AwaitedOutcome) else []
        if isinstance(awaited, AwaitedOpenings):
            games = [each.game for each in awaited.games]
        for game in games:
            if kind_of(game) not in (self._plugin.kind, *self._plugin.awaits):
                raise BrokenRule(f"To wait for {game}, a plug-in names its kind in `awaits`.")
