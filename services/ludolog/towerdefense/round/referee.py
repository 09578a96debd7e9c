"""A round's clock. It runs only while the player is there."""

from collections.abc import Iterator, Set
from typing import Final

from ludolog.sdk import Command, PlayerId
from ludolog.sdk.capabilities import Referee
from ludolog.towerdefense.contracts.round import MOST_TICKS, TICK_MS, Advance, Pause, Resume
from ludolog.towerdefense.round.decide import may_resume
from ludolog.towerdefense.round.state import Round

COUNTDOWN_MS: Final = 1500
_MOST_LATE_MS: Final = 500
_IDLE_MS: Final = 1000


class Clock(Referee[Round]):
    def __init__(self, pace: int = 1) -> None:
        self._pace = pace
        self._played_until: int | None = None
        self._back_since: int | None = None

    def on_outage(self, round_: Round, now: int) -> Iterator[Command]:
        self._played_until = self._back_since = None
        if not round_.pause:
            yield Pause()

    def due(self, round_: Round, now: int, present: Set[PlayerId]) -> Iterator[Command]:
        if round_.terms.player not in present or round_.pause == "asked":
            yield from self.on_outage(round_, now)
        elif round_.pause:
            self._back_since = self._back_since or now
            if now - self._back_since >= COUNTDOWN_MS and may_resume(round_):
                yield Resume()
        else:
            yield from self._catch_up(now * self._pace)

    def _catch_up(self, now: int) -> Iterator[Command]:
        """A late server slows the game down, rather than jump it ahead of the player."""
        self._played_until = max(self._played_until or now, now - _MOST_LATE_MS * self._pace)
        while (ticks := min(MOST_TICKS, (now - self._played_until) // TICK_MS)) > 0:
            self._played_until += ticks * TICK_MS
            yield Advance(ticks)

    def rest_ms(self, round_: Round, now: int) -> int:
        return 0 if round_.pause != "asked" else _IDLE_MS
