"""For the matchmaker: the games that queues open, and what a match hands on to the next."""

from typing import Any, Final

from ludolog.sdk import Queue, plain
from ludolog.sdk.capabilities import Lineup, Seating, SeatPreferences
from ludolog.tetris.contracts.commands import Sitting
from ludolog.tetris.contracts.options import MOST_SEATS, Handling
from ludolog.tetris.match import Match

_FEWEST_QUICK_SEATS: Final = 4
_FILLERS: Final = ("easy", "medium", "easy")
_KEPT_OPTIONS: Final = ("mode", "capacity", "teams", "first_to", "win_by", "custom")


class Preferences(SeatPreferences):
    handling: Handling | None = None


def _quick_room(players: int) -> dict[str, Any]:
    seats = max(players, _FEWEST_QUICK_SEATS)
    bots = _FILLERS[: seats - players]
    return {"mode": "versus", "capacity": seats, "public": True, "bots": bots}


def _ranked_room(players: int) -> dict[str, Any]:
    return {"mode": "versus", "capacity": players, "public": True, "first_to": 3}


def _lineup(match: Match) -> Lineup | None:
    if match.solo:
        return None
    seats = [
        Sitting(
            seat.player, seat.strength, seat.bot, False, seat.handling, seat.team, seat.handicap
        )
        for seat in match.seats
    ]
    return Lineup(plain({name: getattr(match, name) for name in _KEPT_OPTIONS}), plain(seats))


SEATING: Final = Seating(range(2, MOST_SEATS + 1), True, _lineup, Preferences)
QUEUES: Final = (
    Queue("tetris-quick", range(1, MOST_SEATS + 1), _quick_room),
    Queue("tetris-ranked", range(2, 3), _ranked_room, board="tetris-ranked"),
)
