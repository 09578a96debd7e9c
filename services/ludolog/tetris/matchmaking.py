"""What the matchmaker is told: the rooms that queues open, and the room that follows a room."""

from typing import Any, Final

from ludolog.sdk import PlayerId, Queue, plain
from ludolog.sdk.capabilities import Seating, SeatPreferences
from ludolog.tetris.contracts.options import MOST_SEATS, Handling
from ludolog.tetris.match import Match

_FEWEST_QUICK_SEATS: Final = 4
_FILLERS: Final = ("easy", "medium", "easy")
_KEPT_OPTIONS: Final = ("mode", "teams", "first_to")


class Preferences(SeatPreferences):
    handling: Handling | None = None


def _quick_room(players: int) -> dict[str, Any]:
    seats = max(players, _FEWEST_QUICK_SEATS)
    bots = _FILLERS[: seats - players]
    return {"mode": "versus", "capacity": seats, "public": True, "bots": bots}


def _ranked_room(players: int) -> dict[str, Any]:
    return {"mode": "versus", "capacity": players, "public": True, "first_to": 3}


def _rematch(match: Match, player: PlayerId) -> tuple[dict[str, Any], dict[str, Any]] | None:
    if match.solo:
        return None
    options, joining = match.rematch_terms(player)
    options |= {name: getattr(match, name) for name in _KEPT_OPTIONS}
    options["bots"] = [each.strength for each in match.seats if each.strength]
    return options, joining | {"handling": plain(match.seats[match.own_seat(player)].handling)}


SEATING: Final = Seating(range(2, MOST_SEATS + 1), True, _rematch, Preferences)
QUEUES: Final = (
    Queue("tetris-quick", range(1, MOST_SEATS + 1), _quick_room),
    Queue("tetris-ranked", range(2, 3), _ranked_room, board="tetris-ranked"),
)
