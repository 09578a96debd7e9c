# Machine types for mailbox.py.

cimport cython


@cython.final
cdef class Mailbox:
    cdef public object hold
    cdef readonly object line
    cdef readonly bint closed
    cdef readonly double used_at
    cdef object _askers, _on_failure
