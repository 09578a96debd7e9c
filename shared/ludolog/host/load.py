"""How much a worker has on. It is counted every few seconds, since that looks at every game."""

from collections.abc import Iterable
from typing import Final, NamedTuple, Self

from ludolog.host.actor import APPEND_SECONDS, GameActor

LONGEST_APPEND_SECONDS: Final = 1.8
_RECORDS_PER_SECOND: Final = 250


class LoadFigures(NamedTuple):
    games: int = 0
    appending: int = 0
    """Games with inputs on their way to the disk."""
    seats: int = 0
    """Of unfinished games that are played or watched. The others cost next to nothing."""

    @classmethod
    def of(cls, actors: Iterable[GameActor]) -> Self:
        games = appending = seats = 0
        for actor in actors:
            games += 1
            appending += not actor.appender.settled
            active = actor.watchers.players or not actor.appender.settled
            if active and (summary := actor.game.summary) and not summary.ended:
                seats += len(summary.players)
        return cls(games, appending, seats)

    @property
    def append_seconds(self) -> float:
        """A record costs as much as several inputs, so on a busy worker records grow instead."""
        spread = self.appending / _RECORDS_PER_SECOND
        return min(max(spread, APPEND_SECONDS), LONGEST_APPEND_SECONDS)
