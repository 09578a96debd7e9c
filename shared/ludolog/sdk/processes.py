"""What one log can wait for from elsewhere. The host's process manager goes and gets it.

Nothing is atomic across logs, so an answer may come twice. The rules must refuse the second.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

from ludolog.contracts.ids import GameId, PlayerId
from ludolog.sdk.moves import Command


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


Awaited = AwaitedGame | AwaitedRank
