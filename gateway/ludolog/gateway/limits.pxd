# Machine types for limits.py.

cimport cython


@cython.final
cdef class Allowance:
    cdef object _what
    cdef double _burst, _per_second, _full_at

    @cython.locals(now=double, full_at=double, wait=double)
    cpdef spend(self, long cost=*)
