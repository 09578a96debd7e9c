# Machine types for trail.py.

cimport cython

cdef Py_ssize_t _MOST_KEPT


@cython.final
cdef class Trail:
    cdef public object requests, digest
    cdef public bint promised
    cdef public long long signed_end, weight, start
    cdef readonly list kept
    cdef list _weights
    cdef long long _hashed
    cdef object _running

    cpdef add(self, command, long long weight)
