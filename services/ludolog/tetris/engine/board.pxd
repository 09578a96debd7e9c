# Machine types for board.py.

cimport cython

from ludolog.tetris.engine.well cimport Well


cdef class Board:
    cdef public object pieces, handling, outcome
    cdef public Well well
    cdef readonly list locks
    cdef public long long score
    cdef public long time_limit, lock_delay, frame, rows, level, placed, drawn
    cdef public long piece, shape, x, y, turn, kick, fall, lowest, rest, resets
    cdef public long left_at, right_at, direction, shift_at, shift_tenths, presses, faults
    cdef public bint soft
    cdef long _ticks_per_row, _alarm, _das_tenths, _arr_tenths, _das_cut

    cdef long _gravity(self)
    cpdef _press_special(self, key)
    cdef _shown_cells(self)
    cdef long _settle(self, long bottom)
    cdef long _next_alarm(self)
    cdef _on_alarm(self)

    @cython.locals(start=long)
    cpdef play(self, keys, long end)
    @cython.locals(stop=long)
    cpdef run_to(self, long end)
    cpdef checksum(self)
    cdef _retime(self)

    @cython.locals(frames=long, speed=long)
    cdef _skip_quiet_frames(self, long end)
    @cython.locals(room=long)
    cdef _run_frame(self)
    @cython.locals(columns=long, tenths=long)
    cdef _auto_shift(self)
    cdef long _fall_speed(self)
    @cython.locals(rows=long, speed=long)
    cdef long _apply_gravity(self, long room)

    cdef bint _can_move(self, long columns, long rows)
    cdef long _room_below(self)
    cdef long _start_shift(self, long direction, bint early)
    cdef _cut_das(self)
    cdef _count_press(self)
    cdef _stop_shift(self, long direction, long other_at)
    cdef _shift(self, long columns)
    cpdef _rotate(self, long quarters)
    cdef _descend(self, long rows, long points)
    cdef _reward_drop(self, long points)
    cdef _restart_lock_timer(self, bint rises)
    cdef _note_lowest(self)
    cdef _lock(self)
    cdef _spawn_next(self)
    cdef _spawn(self, long piece)
