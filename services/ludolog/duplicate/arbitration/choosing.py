"""Which of the equal tops is best for the rest of the game. It is only ever a suggestion."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from ludolog.duplicate.contracts.turns import Move
from ludolog.duplicate.position import Position
from ludolog.duplicate.tiles import BLANK, EITHER, VOWELS, spelt, tile_of


class Choice(NamedTuple):
    move: Move
    leave: str
    """The tiles that it keeps."""


def choices(position: Position, moves: Iterable[Move]) -> list[Choice]:
    """Those that score most. The best keep blanks, then an easy leave, and then lay most tiles."""
    offered = [Choice(move, _leave(position, move)) for move in moves]
    top = max((each.move.score for each in offered), default=0)
    tops = [each for each in offered if each.move.score == top]
    return sorted(tops, key=lambda it: (-it.leave.count(BLANK), _flaws(it.leave), len(it.leave)))


def _leave(position: Position, move: Move) -> str:
    laid = position.board.laid_by(move.coord, move.word).values()
    return spelt(Counter(position.rack) - Counter(map(tile_of, laid)))


def _flaws(leave: str) -> int:
    """Repeated letters, vowels or consonants in excess, and a Q with no U."""
    letters = [tile for tile in leave if tile not in EITHER]
    vowels = sum(tile in VOWELS for tile in letters)
    excess = max(0, abs(len(letters) - 2 * vowels) - 1)
    return len(letters) - len(set(letters)) + excess + ("Q" in leave and "U" not in leave)
