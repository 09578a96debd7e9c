# Machine types for modern.py.

from ludolog.tetris.engine.board cimport Board
from ludolog.tetris.engine.well cimport Well


cpdef str t_spin(Well well, long turn, long x, long y, long kick)


cdef class ModernBoard(Board):
    cdef public object goal, pace, held, garbage, custom, handicap
    cdef object _spin
    cdef public bint may_hold, back_to_back
    cdef public long combo, attack, cancelled, entered, spare_attack, buried

    cpdef spin(self)
    cdef long _gravity(self)
    cdef long _next_alarm(self)
    cdef _on_alarm(self)
    cpdef _press_special(self, key)
    cdef _lock(self)
    cdef _shown_cells(self)
    cdef long _settle(self, long bottom)
    cdef long _reward_clear(self, long rows, spin)
    cdef _count_rows(self, long rows)
    cdef list _take_garbage(self, long most)
