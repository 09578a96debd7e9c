"""Whether the solver can start at once. Importing this loads neither Numba nor NumPy."""

from pathlib import Path
from typing import Final

from ludolog.compiled.cache import is_complete, mark_complete
from ludolog.duplicate.board import Board
from ludolog.duplicate.position import Position
from ludolog.duplicate.tiles import FORMULAS, TILES
from ludolog.duplicate.words.lexicon import Lexicon

_KERNELS: Final = Path(__file__).with_name("kernels")


def is_compiled() -> bool:
    return is_complete(_KERNELS)


def compile_kernels() -> None:
    """Or loads them, if they are in the cache."""
    from ludolog.duplicate.solver.search import Solver

    solver = Solver(Lexicon.of("one word", "fr", ["OUI"]))
    solver.best(Position(Board(), "OUI", FORMULAS["normal"], TILES["fr"]))
    solver.anagrams("OUI")
    mark_complete(_KERNELS)
