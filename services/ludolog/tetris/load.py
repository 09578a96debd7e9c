"""What the server's bots cost, as shares of one core. docs/performance.md has the method."""

from typing import Final

from ludolog.contracts.moves import Command
from ludolog.contracts.tetris import commands
from ludolog.contracts.tetris.options import Strength
from ludolog.eventlog.rules import Bots
from ludolog.tetris.match import Match

_LOAD: Final[dict[Strength, float]] = {
    "easy": 0.0003,
    "medium": 0.0004,
    "hard": 0.0007,
    "expert": 0.001,
}


def _load(match: Match) -> float:
    return sum(_LOAD[seat.strength] for seat in match.seats if seat.strength and not seat.place)


def _added_load(command: Command) -> float:
    match command:
        case commands.Open() | commands.Arrange():
            return sum(_LOAD[strength] for strength in command.options.bots)
        case commands.AddBot():
            return _LOAD[command.strength] * command.count
    return 0


BOTS: Final = Bots(_load, _added_load)
