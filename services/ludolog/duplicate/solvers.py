"""The solvers of the lexicons in use. Numba is imported only when the first is wanted."""

from functools import lru_cache
from typing import TYPE_CHECKING

from ludolog.duplicate.words.lexicon import Lexicon

if TYPE_CHECKING:
    from ludolog.duplicate.solver.search import Solver


@lru_cache(maxsize=6)
def solver_for(lexicon: Lexicon) -> "Solver":
    from ludolog.duplicate.solver.search import Solver

    return Solver(lexicon)
