# Machine types for actor.py.

cimport cython

from ludolog.host.appending cimport Appender
from ludolog.host.mailbox cimport Mailbox
from ludolog.host.signed_inputs cimport InputSignatures
from ludolog.host.watchers cimport Watchers
from ludolog.log.aggregate cimport Aggregate
from ludolog.log.signing.trail cimport Trail

cdef long _FULL_BYTES, _MOST_UNSIGNED


@cython.final
cdef class GameActor:
    cdef readonly Aggregate game
    cdef readonly Appender appender
    cdef readonly Mailbox mailbox
    cdef readonly Watchers watchers
    cdef readonly object gate, read_input, due_at
    cdef readonly bint failed
    cdef object _expected, _loaded_at, _journal, _outbox, _referee, _simulation, _trails
    cdef bint _requires_signatures
    cdef InputSignatures _signatures
    cdef double _append_at

    @cython.locals(trail=Trail, is_bound=bint)
    cpdef feed(self, watcher, command)
    cpdef sign(self, watcher, signature)
    @cython.locals(appender=Appender)
    cdef _tick(self, double now, match_time, double next_append_at)
    @cython.locals(game=Aggregate)
    cdef _pass_on(self, events, player, command, sender)
