"""Brings a log what it waits for from elsewhere: it opens other games, and credits their results.

It keeps nothing. What is awaited follows from the log's state, so the next owner carries on, and
any step may be repeated: a game is opened once, and the rules refuse a second credit.
"""

import asyncio
import contextlib
from collections.abc import Callable, Iterable
from typing import Final

import structlog

from ludolog.contracts import boards, games
from ludolog.contracts.ids import kind_of
from ludolog.contracts.packing import plain
from ludolog.contracts.refusal import Refusal
from ludolog.host.actor import GameActor
from ludolog.runtime.bus import BUS_ERRORS, Bus
from ludolog.sdk.errors import BrokenRule
from ludolog.sdk.moves import Command
from ludolog.sdk.plugin import GamePlugin
from ludolog.sdk.processes import Awaited, AwaitedGame, AwaitedRank

log = structlog.get_logger()

_ROUND_SECONDS: Final = 2


def _check_declared(plugin: GamePlugin, awaited: Awaited) -> None:
    """One machine would allow it, and a cluster deny it without a word."""
    kinds = (plugin.kind, *plugin.awaits)
    if isinstance(awaited, AwaitedGame) and kind_of(awaited.game) not in kinds:
        raise BrokenRule(f"To wait for {awaited.game}, a plug-in names its kind in `awaits`.")


class ProcessManager:
    def __init__(self, bus: Bus) -> None:
        self._bus = bus

    async def run(self, actors: Callable[[], Iterable[GameActor]]) -> None:
        while True:
            await asyncio.sleep(_ROUND_SECONDS)
            for actor in list(actors()):
                try:
                    with contextlib.suppress(Refusal, *BUS_ERRORS):
                        await self.advance(actor)
                except Exception:
                    log.exception("the process manager failed", game=actor.game.id)

    async def advance(self, actor: GameActor) -> bool:
        """Whether anything was credited. It never acts on what a crash could take back."""
        credited = False
        for awaited in actor.game.awaited if actor.settled else ():
            _check_declared(actor.game.plugin, awaited)
            fetch = (
                self._result(awaited) if isinstance(awaited, AwaitedGame) else self._rank(awaited)
            )
            if command := await fetch:
                actor.propose(command)
                credited = True
        return credited

    async def _result(self, awaited: AwaitedGame) -> Command | None:
        game, ask = awaited.game, self._bus.ask_owner
        query = games.ViewQuery(game=game, player=None)
        try:
            if not (await ask(games.PROGRESS, game, query)).ended:
                return None
        except Refusal as refusal:
            if refusal.code != "not_found":
                raise
            opening = games.Arrangement(game=game, command=plain(awaited.opening))
            await ask(games.ARRANGE, game, opening)
            return None
        return awaited.credit((await ask(games.PEEK, game, query)).view)

    async def _rank(self, awaited: AwaitedRank) -> Command:
        board, player, credit = awaited
        query = boards.RankingQuery(board=board, around=player, limit=1, caught_up=True)
        entries = (await self._bus.ask(boards.RANKING, query)).entries
        return credit(next((each.rank for each in entries if each.player_id == player), None))
