"""What the seed deals: the pieces, a little at a time, and the garbage that a board begins on."""

from collections.abc import Iterator
from typing import Final

from ludolog.sdk import Draws
from ludolog.tetris.contracts.events import PiecesDealt, RowsRaised
from ludolog.tetris.engine.modes import CLASSIC_MODES
from ludolog.tetris.engine.pieces import COLOURS, SHAPES, pack
from ludolog.tetris.engine.well import WIDTH
from ludolog.tetris.match import Match

DEALT_AHEAD: Final = 21
DIG_ROWS: Final = 10


def bag(seed: bytes, number: int, coloured: bool) -> list[int]:
    draws = Draws(seed, f"bag/{number}")
    shapes = draws.shuffled(range(len(SHAPES)))
    if not coloured:
        return shapes
    return [pack(shape, draws.below(COLOURS), draws.below(16)) for shape in shapes]


def deal(match: Match, drawn: int) -> Iterator[PiecesDealt]:
    """Keep the sequence ahead of a board that has drawn so many pieces."""
    while len(match.pieces) < drawn + DEALT_AHEAD:
        yield PiecesDealt(pieces=bag(match.seed, match.bags, match.mode in CLASSIC_MODES))


def holes(draws: Draws, rows: int, messiness: int) -> list[int]:
    """After the first row, the hole moves to another column so many times in a hundred."""
    columns = [draws.below(WIDTH)]
    for _ in range(rows - 1):
        moves = messiness and draws.below(100) < messiness
        columns.append((columns[-1] + 1 + draws.below(WIDTH - 1)) % WIDTH if moves else columns[-1])
    return columns


def bury(match: Match) -> Iterator[RowsRaised]:
    for number, seat in enumerate(match.seats):
        if rows := DIG_ROWS if match.mode == "dig" else seat.handicap.rows:
            draws = Draws(match.seed, f"rows/{len(match.rounds)}")
            yield RowsRaised(number, holes(draws, rows, messiness=100))
