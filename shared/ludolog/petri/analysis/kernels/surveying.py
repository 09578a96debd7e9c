"""Kernels that pass once over all the states found."""

from ludolog.compiled.arrays import UInt64s
from ludolog.compiled.jit import inline, inner, kernel
from ludolog.petri.analysis.kernels import traps
from ludolog.petri.analysis.kernels.enabling import at_least
from ludolog.petri.analysis.kernels.traps import NONE

inline(traps.pass_seen)
inner(traps.close_part)
inner(traps.never_fired)
find_traps = kernel(traps.find_traps)


@kernel
def repack(old: UInt64s, new: UInt64s, states: int, moves: UInt64s) -> None:
    """Each row of `moves` is a run of fields: its word and shift, its mask, and the new two."""
    for state in range(states):
        for run in range(len(moves)):
            bits = (old[state, moves[run, 0]] >> moves[run, 1]) & moves[run, 2]
            new[state, moves[run, 3]] |= bits << moves[run, 4]


@kernel
def first_with(markings: UInt64s, guards: UInt64s, wanted: UInt64s, or_more: bool) -> int:
    for state in range(len(markings)):
        for word in range(len(guards)):
            held = markings[state, word]
            if held != wanted[word] and not (
                or_more and at_least(held, wanted[word], guards[word])
            ):
                break
        else:
            return state
    return NONE
