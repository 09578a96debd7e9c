"""The process manager's questions to other services. Each answer becomes a command for a log."""

import asyncio
from contextlib import suppress
from typing import Final

import msgspec

from ludolog.contracts import boards, games
from ludolog.contracts.ids import GameId, PlayerId
from ludolog.contracts.message import Answer, Call, Request
from ludolog.contracts.packing import as_message, plain
from ludolog.contracts.refusal import Refusal, unavailable
from ludolog.runtime.bus import BUS_ERRORS, Bus
from ludolog.runtime.clock import now_ms
from ludolog.sdk import processes
from ludolog.sdk.moves import Command
from ludolog.sdk.outcome import Outcome

_AT_ONCE: Final = 32
_CLOCK_SLACK_MS: Final = 3000
"""A worker whose clock is behind could still end a game in time, after it has lapsed here."""

_read_outcome: Final = msgspec.msgpack.Decoder(Outcome, dec_hook=as_message).decode


class Fetcher:
    def __init__(self, bus: Bus) -> None:
        self._bus = bus
        self._turns = asyncio.Semaphore(_AT_ONCE)

    async def fetch(self, awaited: processes.Awaited) -> Command | None:
        match awaited:
            case processes.AwaitedGame():
                return await self._result(awaited)
            case processes.AwaitedRank(board, player, credit):
                line = await self._line(board, player)
                return credit(line.rank if line else None)
            case processes.AwaitedRatings(board, players, rate):
                lines = await asyncio.gather(*(self._line(board, each) for each in players))
                return rate([line.score if line else None for line in lines])
            case processes.AwaitedOpenings(wanted, confirm):
                if opened := list(filter(None, await asyncio.gather(*map(self._open, wanted)))):
                    return confirm(opened)
                raise unavailable()
            case processes.AwaitedOutcome():
                return await self._outcome(awaited)

    async def _ask(self, call: Call[Request, Answer], game: GameId, request: Request) -> Answer:
        async with self._turns:
            return await self._bus.ask_owner(call, game, request)

    async def _look(self, call: Call[games.ViewQuery, Answer], game: GameId) -> Answer | None:
        """None if there is no such game."""
        try:
            return await self._ask(call, game, games.ViewQuery(game=game, player=None))
        except Refusal as refusal:
            if refusal.code != "not_found":
                raise
            return None

    async def _open(self, commission: processes.Commission) -> GameId | None:
        game, opener, opening, signed = commission
        with suppress(Refusal, *BUS_ERRORS):
            arrangement = games.Arrangement(
                game=game, command=opening, opener=opener, signed=signed
            )
            return (await self._ask(games.ARRANGE, game, arrangement)).game_id
        return None

    async def _result(self, awaited: processes.AwaitedGame) -> Command | None:
        game = awaited.game
        if (progress := await self._look(games.PROGRESS, game)) is None:
            opening = games.Arrangement(game=game, command=plain(awaited.opening))
            await self._ask(games.ARRANGE, game, opening)
        elif progress.ended and (answer := await self._look(games.PEEK, game)):
            return awaited.credit(answer.view)
        return None

    async def _outcome(self, awaited: processes.AwaitedOutcome) -> Command | None:
        """The time is read first, so that a game which lapses had not ended when it was due."""
        game, now = awaited.game, now_ms()
        if (ending := await self._look(games.OUTCOME, game)) and ending.outcome:
            return awaited.credit(_read_outcome(ending.outcome))
        if awaited.lapses_at is not None and now > awaited.lapses_at + _CLOCK_SLACK_MS:
            return awaited.lapse(game)
        if ending and awaited.call_off:
            order = games.MatchOrder(game=game, command={"type": "call_off"})
            await self._ask(games.MATCH, game, order)
        return None

    async def _line(self, board: str, player: PlayerId | None) -> boards.RankedPlayer | None:
        query = boards.RankingQuery(board=board, around=player, limit=1, caught_up=True)
        async with self._turns:
            entries = (await self._bus.ask(boards.RANKING, query)).entries
        return next((each for each in entries if each.player_id == player), None)
