# Machine types for watchers.py.

cimport cython

from ludolog.log.aggregate cimport Aggregate

cdef object _EVENTS


@cython.final
cdef class Watchers:
    cdef readonly object gateways, players
    cdef readonly long seq
    cdef Aggregate _game
    cdef object _feed, _gate, _send, _sockets_of, _filter, _owed, _split, _baseline, _summary
    cdef dict _watchers, _subjects
    cdef set _arrivals
    cdef long _durable_seq, _delay
    cdef double _glanced_at, _shown_at, _settled_at

    cpdef call_the_roll(self)
    cpdef relay(self, events, at, patient=*)
    @cython.locals(game=Aggregate)
    cdef _relay(self, events, at, patient, parts)
    cpdef confirm(self, long seq=*)
    cpdef tick(self, double now)
    @cython.locals(game=Aggregate)
    cdef _broadcast(self, news, message)
