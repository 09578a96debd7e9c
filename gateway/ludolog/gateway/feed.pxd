# Machine types for feed.py.

cimport cython

from ludolog.gateway.connection cimport Connection
from ludolog.gateway.frames cimport framed

cdef object _EVENTS, _UPHEAVAL


@cython.final
cdef class Feed:
    cdef readonly object game, name, route
    cdef public object delay
    cdef readonly dict connections, waiting, in_step, moving, unsaid
    cdef readonly set admitted, silenced
    cdef readonly double heard_at
    cdef object _any_owner, _followers
    cdef str _worker
    cdef long _claim, _seq

    @cython.locals(seq=long, follows=bint, connection=Connection, frame=bytes)
    cpdef hear(self, item, str worker, double now, set due)
    cdef _audience(self, parts)
