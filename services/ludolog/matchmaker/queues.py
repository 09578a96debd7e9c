"""The queues that there are, and the room that each opens."""

from collections.abc import Callable, Collection
from typing import Any, Final, NamedTuple

from ludolog.contracts.refusal import Refusal
from ludolog.matchmaker.pairing import Candidate, Group, duels, gatherings

_FEWEST_QUICK_SEATS: Final = 4
_FILLERS: Final = ("easy", "medium", "easy")


class Queue(NamedTuple):
    kind: str
    board: str | None
    """The leaderboard of its ratings, if it is rated."""
    groups: Callable[[Collection[Candidate], float], list[Group]]
    options: Callable[[int], dict[str, Any]]
    """Of the room for so many players."""


def _quick_room(players: int) -> dict[str, Any]:
    seats = max(players, _FEWEST_QUICK_SEATS)
    return {
        "mode": "versus",
        "capacity": seats,
        "public": True,
        "bots": _FILLERS[: seats - players],
    }


def _ranked_room(players: int) -> dict[str, Any]:
    return {"mode": "versus", "capacity": players, "public": True, "first_to": 3}


QUEUES: Final = {
    "tetris-quick": Queue("tetris", None, gatherings, _quick_room),
    "tetris-ranked": Queue("tetris", "tetris-ranked", duels, _ranked_room),
}


def queue_named(name: str) -> Queue:
    if name not in QUEUES:
        raise Refusal("not_found", f"The queues are {', '.join(QUEUES)}.", reason="no_such_queue")
    return QUEUES[name]
