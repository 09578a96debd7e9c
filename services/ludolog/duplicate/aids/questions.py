"""Whether a question to the solver bears on the open move of a game, given the game's view."""

from collections import Counter
from collections.abc import Iterable
from typing import Any, Final

from ludolog.duplicate.tiles import BLANK

View = dict[str, Any]

_FULL_RACK: Final = 7
_MOST_LEFT_OUT: Final = 1
_MOST_ADDED: Final = 2
"""A word may cross letters of the board."""


def is_among(racks: Iterable[str], view: View) -> bool:
    return bool(view["rack"]) and Counter(view["rack"]) in map(Counter, racks)


def resembles(tiles: str, view: View) -> bool:
    """Going over a closed move is no aid, however many of its tiles were kept."""
    if not view["rack"]:
        return False
    asked, rack = Counter(tiles), Counter[str](view["rack"])
    if asked != rack and any(asked == Counter(turn["rack"]) for turn in view["turns"]):
        return False
    if asked >= rack and rack.total() >= _FULL_RACK:
        return True
    left_out, added = rack - asked, asked - rack
    # A blank that is added stands for any tile that is left out.
    covered = min(added[BLANK], left_out.total())
    return left_out.total() - covered <= _MOST_LEFT_OUT and added.total() - covered <= _MOST_ADDED


def could_be_played(word: str, view: View) -> bool:
    """Outside competition, Prepare says as much about a word."""
    if not (view["rack"] and view["options"]["competition"]):
        return False
    rack = Counter[str](view["rack"])
    return (Counter(word) - rack).total() <= min(_MOST_ADDED, len(word) // 2) + rack[BLANK]
