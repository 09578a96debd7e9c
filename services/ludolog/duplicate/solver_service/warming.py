"""Run as a program, this fills the disk caches of the kernels and of the shipped word graphs."""

import os

from ludolog.duplicate.solver.readiness import compile_kernels
from ludolog.duplicate.solvers import solver_for
from ludolog.duplicate.words.shelf import Shelf

if __name__ == "__main__":
    os.nice(10)
    compile_kernels()
    shelf = Shelf()
    for entry in shelf.listing():
        solver_for(shelf.named(entry.id.name))
