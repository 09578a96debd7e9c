"""The server's own part in a game: fetching deals from the solvers, and calling time."""

from asyncio import Future
from collections.abc import Callable, Iterator, Set
from typing import Final

from ludolog.contracts.duplicate.commands import Close, Deal, Extend
from ludolog.contracts.duplicate.turns import Script, Turn
from ludolog.contracts.ids import PlayerId
from ludolog.contracts.moves import Command
from ludolog.duplicate.game.contest import Contest
from ludolog.duplicate.game.course import is_overdue, is_short_of_time

_LONGEST_REST_MS: Final = 60_000

Order = Callable[[Script], Future[list[Turn] | None]]
"""It ends in None if no solver could deal."""


class Arbiter:
    def __init__(self, order: Order) -> None:
        self._order = order
        self._ordered: Future[list[Turn] | None] | None = None

    def due(self, contest: Contest, now: int, present: Set[PlayerId]) -> Iterator[Command]:
        if is_overdue(contest, now):
            yield Close()
        elif self._ordered is None:
            self._ordered = self._order(script) if (script := contest.script) else None
        elif self._ordered.done():
            turns, self._ordered = self._ordered.result(), None
            if turns is not None:
                yield Deal(turns)

    def rest_ms(self, contest: Contest, now: int) -> int:
        if contest.is_timed:
            return (contest.deadline or now) - now
        return 0 if self._ordered or contest.script else _LONGEST_REST_MS

    def on_outage(self, contest: Contest, now: int) -> Iterator[Command]:
        if is_short_of_time(contest, now):
            yield Extend()
