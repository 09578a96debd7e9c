# Machine types for well.py. docs/architecture.md says how the engine is compiled.

cimport cython

cdef long _WIDTH, _HEIGHT
cdef bytes _OFFSETS


@cython.final
cdef class Well:
    cdef readonly bytearray cells
    cdef readonly long height

    cdef _measure(self)
    cpdef bint is_filled(self, long x, long y)
    @cython.locals(first=long, at=long)
    cpdef bint fits(self, long shape, long turn, long x, long y)
    @cython.locals(rows=long)
    cpdef long room_below(self, long shape, long turn, long x, long y)
    @cython.locals(number=long, dx=long, dy=long)
    cpdef tuple kick(self, long shape, long turn, long quarters, long x, long y)
    @cython.locals(number=long, dx=long, dy=long)
    cpdef place(self, long shape, long turn, long x, long y, shown)
    @cython.locals(x=long)
    cdef bint _is_full(self, long y)
    @cython.locals(y=long)
    cpdef list clear(self, long bottom)
    cpdef bint raise_garbage(self, long hole)
