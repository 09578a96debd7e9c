"""Starting the solver, with a word of warning when that will take a while."""

import sys
from typing import TYPE_CHECKING

from ludolog.duplicate.solver.readiness import compile_kernels, is_compiled
from ludolog.duplicate.words.lexicon import Lexicon

if TYPE_CHECKING:
    from ludolog.duplicate.solver.search import Solver


def start_solver(lexicon: Lexicon) -> "Solver":
    if not is_compiled():
        print("Compiling the solver. This happens once, and may take a minute.", file=sys.stderr)
        compile_kernels()
    from ludolog.duplicate.solver.search import Solver

    return Solver(lexicon)
