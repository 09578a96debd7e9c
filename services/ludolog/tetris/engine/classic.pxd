# Machine types for classic.py.

from ludolog.tetris.engine.board cimport Board


cdef class ClassicBoard(Board):
    cdef public long multiplier, progress, previewed
    cdef public bint preview, grid

    cdef long _gravity(self)
    cpdef _press_special(self, key)
    cdef _show_next(self)
    cdef _spawn(self, long piece)
    cdef _reward_drop(self, long points)
    cdef _shown_cells(self)
    cdef long _settle(self, long bottom)
    cdef _count_row(self)
