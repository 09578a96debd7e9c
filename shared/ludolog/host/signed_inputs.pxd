# Machine types for signed_inputs.py.

cimport cython

from ludolog.log.signing.trail cimport Trail


@cython.final
cdef class InputSignatures:
    cdef object _signing, _trails, _watchers, _keys
    cdef dict _held, _sockets, _shown_at
    cdef double _next_look_at

    @cython.locals(trail=Trail)
    cpdef hear(self, socket, signature)
    cpdef log_the_old(self, double now)
