"""The sequence of pieces, which the seed fixes and the server reveals a little at a time."""

from collections.abc import Iterator
from typing import Final

from ludolog.sdk import Draws
from ludolog.tetris.contracts.events import PiecesDealt
from ludolog.tetris.engine.modes import CLASSIC_MODES
from ludolog.tetris.engine.pieces import COLOURS, SHAPES, pack
from ludolog.tetris.match import Match

DEALT_AHEAD: Final = 21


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
