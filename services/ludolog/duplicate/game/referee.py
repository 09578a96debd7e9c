"""The server's own part in a game: fetching deals, seating players, and calling time."""

from asyncio import Future
from collections.abc import Iterator, Set
from typing import Final, Protocol

from ludolog.duplicate.contracts.commands import Close, Deal, Extend
from ludolog.duplicate.contracts.turns import Script, Turn
from ludolog.duplicate.game.contest import Contest
from ludolog.duplicate.game.course import is_overdue, is_short_of_time
from ludolog.sdk import Command, PlayerId
from ludolog.sdk.capabilities import Referee

_LONGEST_REST_MS: Final = 60_000

Seat = tuple[PlayerId, bool]
"""Someone at a game, and whether they play. A host may come to play later."""


class Staff(Protocol):
    def deal(self, contest: Contest, script: Script) -> Future[list[Turn] | None]:
        """It ends in None if no solver could deal."""

    def seat(self, contest: Contest, people: set[PlayerId]) -> Future[bool]:
        """Find out who has met this numbered game before. It ends in False if that failed."""


def _due(contest: Contest) -> Script | None:
    return None if contest.awaits_contributions else contest.script


class DuplicateReferee(Referee[Contest]):
    def __init__(self, staff: Staff) -> None:
        self._staff = staff
        self._ordered: tuple[Script, Future[list[Turn] | None]] | None = None
        self._seating: tuple[set[Seat], Future[bool]] | None = None
        self._seated: set[Seat] = set()

    def due(self, contest: Contest, now: int, present: Set[PlayerId]) -> Iterator[Command]:
        self._seat(contest)
        if is_overdue(contest, now):
            yield Close()
        elif self._ordered is None:
            self._ordered = (it, self._staff.deal(contest, it)) if (it := _due(contest)) else None
        elif self._ordered[1].done() and not self._seating:
            (script, dealt), self._ordered = self._ordered, None
            # The arbiter may have ruled on a word while the solver worked.
            if (turns := dealt.result()) is not None and script == _due(contest):
                yield Deal(turns)

    def _seat(self, contest: Contest) -> None:
        if self._seating and self._seating[1].done():
            (seats, seating), self._seating = self._seating, None
            self._seated |= seats if seating.result() else set()
        if not self._seating and (seats := self._unseated(contest)):
            self._seating = seats, self._staff.seat(contest, {who for who, _ in seats})

    def _unseated(self, contest: Contest) -> set[Seat]:
        if not (contest.options.number and contest.edition.foreknowledge_is_an_aid):
            return set()
        people = filter(None, (contest.host, *contest.players))
        return {(who, who in contest.players) for who in people} - self._seated

    def rest_ms(self, contest: Contest, now: int) -> int:
        if self._seating:
            return 0
        if contest.is_timed:
            return (contest.deadline or now) - now
        return 0 if self._ordered or _due(contest) else _LONGEST_REST_MS

    def on_outage(self, contest: Contest, now: int) -> Iterator[Command]:
        if is_short_of_time(contest, now):
            yield Extend()
