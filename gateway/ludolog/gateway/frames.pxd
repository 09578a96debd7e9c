# Machine types for frames.py.

cimport cython

cdef long _MASKED, _LONGEST_SHORT, _WHOLE_BINARY
cdef tuple _SHORT_HEADERS


@cython.locals(length=Py_ssize_t)
cpdef bytes framed(bytes message, long opcode=*)

@cython.locals(payload=bytearray, at=Py_ssize_t)
cdef bytes _unmasked(bytes data, Py_ssize_t mask_at, Py_ssize_t length)


@cython.final
cdef class FrameReader:
    cdef object _hear
    cdef bytes _rest
    cdef long _opcode
    cdef tuple _fragments

    @cython.locals(start=Py_ssize_t, length=Py_ssize_t, mask_at=Py_ssize_t, end=Py_ssize_t)
    cpdef feed(self, bytes data)
