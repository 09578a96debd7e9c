# Machine types for appending.py.

cimport cython

from ludolog.host.mailbox cimport Mailbox
from ludolog.host.watchers cimport Watchers
from ludolog.log.aggregate cimport Aggregate


@cython.final
cdef class Appender:
    cdef readonly object unsealed_since, in_flight_since, last_call
    cdef Aggregate _game
    cdef Mailbox _mailbox
    cdef Watchers _watchers
    cdef object _journal, _signatures, _appended_version
    cdef double _snapshot_at

    cpdef mind_steps(self)
    cpdef mind_notes(self)
    @cython.locals(game=Aggregate)
    cpdef start(self)
