"""What one log can wait for from elsewhere. The host's process manager goes and gets it.

Nothing is atomic across logs, so an answer may come twice. The rules must refuse the second.
"""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from ludolog.contracts.ids import GameId, PlayerId
from ludolog.sdk.moves import Command
from ludolog.sdk.outcome import Outcome


class AwaitedGame(NamedTuple):
    game: GameId
    opening: Command
    """Opens the game, unless it exists."""
    credit: Callable[[dict[str, Any]], Command]
    """From the view of the game once it has ended, the command for the log that waits."""


class AwaitedRank(NamedTuple):
    board: str
    player: PlayerId
    credit: Callable[[int | None], Command]
    """From the rank, once all ended games are counted; None if the player is not on the board."""


class AwaitedRatings(NamedTuple):
    board: str
    players: Sequence[PlayerId | None]
    credit: Callable[[list[int | None]], Command]


class Commission(NamedTuple):
    game: GameId
    opener: PlayerId | None
    opening: dict[str, Any]
    """As a request, which the game's `RequestReader` reads."""
    signed: bool = False
    """Whether its players must sign."""


class AwaitedOpenings(NamedTuple):
    games: Sequence[Commission]
    confirm: Callable[[list[GameId]], Command]
    """From those of them that are open."""


class AwaitedOutcome(NamedTuple):
    game: GameId
    credit: Callable[[Outcome], Command]
    call_off: bool
    """Whether the game, which is a fixture, should be stopped."""
    lapses_at: int | None
    lapse: Callable[[GameId], Command]
    """For a game that has not ended by then."""


Awaited = AwaitedGame | AwaitedRank | AwaitedRatings | AwaitedOpenings | AwaitedOutcome
