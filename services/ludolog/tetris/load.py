"""What the server's bots cost, as shares of one core. docs/performance.md has the method."""

from typing import Final

from ludolog.sdk import Command
from ludolog.sdk.capabilities import BotLoad
from ludolog.sdk.seats import Start
from ludolog.tetris.contracts import commands
from ludolog.tetris.contracts.options import Strength
from ludolog.tetris.match import Match

_LOAD: Final[dict[Strength, float]] = {
    "easy": 0.0003,
    "medium": 0.0004,
    "hard": 0.0007,
    "expert": 0.001,
}


def _seated_load(match: Match) -> float:
    return sum(_LOAD[seat.strength] for seat in match.seats if seat.strength and not seat.place)


def _load(match: Match) -> float:
    return _seated_load(match) if match.status == "playing" else 0


def _asked_load(match: Match | None, command: Command) -> float:
    if isinstance(command, commands.Open | commands.Arrange):
        return sum(_LOAD[strength] for strength in command.options.bots)
    if isinstance(command, commands.Convene):
        return sum(_LOAD[seat.strength] for seat in command.seats if seat.strength)
    if match is None or match.status != "waiting":
        return 0
    match command:
        case commands.AddBot(strength=strength, count=count):
            return _seated_load(match) + _LOAD[strength] * count
        case commands.SetReady(ready=True) | commands.Join(ready=True):
            return _seated_load(match)
        case Start() | commands.SetTeam() | commands.Admit():
            return _seated_load(match)
    return 0


BOT_LOAD: Final = BotLoad(_load, _asked_load)
