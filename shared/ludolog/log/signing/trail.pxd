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
    cdef readonly list kept
    cdef list _weights

    cpdef add(self, bytes command, long long weight)
    cpdef digest_at(self, long long end)
    cdef _forget(self, long long until, digest)
