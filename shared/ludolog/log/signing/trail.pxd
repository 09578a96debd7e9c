# Machine types for trail.py.

cimport cython

cdef Py_ssize_t _MOST_KEPT
cdef unsigned char _LONG_MAP
cdef object _sha256


@cython.final
cdef class Trail:
    cdef public object requests, digest
    cdef public bint promised
    cdef public long long signed_end, weight, start
    cdef list _kept, _weights

    cpdef add(self, command, long long weight)
    @cython.locals(data=bytes, packed=list)
    cpdef list inputs(self, long long end)
    cpdef digest_at(self, long long end)
    cpdef bint agrees(self, long long end, digest)
    cdef _forget(self, long long until, digest)
